declare void @unknown()

; Function Attrs: norecurse
define internal void @only_from_main() #0 {
  call void @unknown()
  ret void
}

define internal void @keep_from_anywhere() {
  call void @unknown()
  ret void
}

define void @exported() {
  call void @keep_from_anywhere()
  ret void
}

; Function Attrs: norecurse
define void @entry() #0 {
  call void @only_from_main()
  call void @keep_from_anywhere()
  ret void
}

attributes #0 = { norecurse }
