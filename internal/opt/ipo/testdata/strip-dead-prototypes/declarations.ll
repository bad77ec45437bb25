@unused = external global i32
declare void @never_called()
declare void @called()

define internal void @keep_definition() {
  call void @called()
  ret void
}
