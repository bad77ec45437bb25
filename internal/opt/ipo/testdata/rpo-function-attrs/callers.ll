declare void @unknown()

define internal void @only_from_main() {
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

define void @entry() norecurse {
  call void @only_from_main()
  call void @keep_from_anywhere()
  ret void
}
