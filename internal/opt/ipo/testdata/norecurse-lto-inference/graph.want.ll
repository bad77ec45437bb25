@callback = global ptr @keep_address_taken

declare void @unknown()

; Function Attrs: nocallback
declare void @leaf() #0

; Function Attrs: norecurse
define void @main() #1 {
  call void @keep_recursive()
  call void @keep_shared()
  call void @keep_address_taken()
  ret void
}

define internal void @keep_recursive() {
  call void @change_under_recursion()
  call void @keep_recursive()
  ret void
}

; Function Attrs: norecurse
define internal void @change_under_recursion() #1 {
  call void @unknown()
  ret void
}

define internal void @keep_address_taken() {
  call void @unknown()
  ret void
}

; Function Attrs: norecurse
define void @other_entry() #1 {
  call void @keep_shared()
  ret void
}

define internal void @keep_shared() {
  call void @unknown()
  ret void
}

; Function Attrs: norecurse
define void @change_over_recursion() #1 {
  call void @keep_closed_cycle()
  call void @leaf()
  ret void
}

define internal void @keep_closed_cycle() {
  call void @keep_closed_cycle()
  ret void
}

define void @keep_calls_replaceable() {
  call void @keep_replaceable()
  ret void
}

define weak void @keep_replaceable() {
  ret void
}

attributes #0 = { nocallback }
attributes #1 = { norecurse }
