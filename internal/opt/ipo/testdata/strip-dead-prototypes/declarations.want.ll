declare void @called()

define internal void @keep_definition() {
  call void @called()
  ret void
}
