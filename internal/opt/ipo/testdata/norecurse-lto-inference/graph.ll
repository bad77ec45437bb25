declare void @unknown()
declare void @leaf() nocallback

@callback = global ptr @keep_address_taken

define void @main() norecurse {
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

; Unknown code could only come back through main.
define internal void @change_under_recursion() {
  call void @unknown()
  ret void
}

define internal void @keep_address_taken() {
  call void @unknown()
  ret void
}

define void @other_entry() norecurse {
  call void @keep_shared()
  ret void
}

define internal void @keep_shared() {
  call void @unknown()
  ret void
}

define void @change_over_recursion() {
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
