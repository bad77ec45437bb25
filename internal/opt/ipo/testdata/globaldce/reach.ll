$group = comdat any
$unused = comdat any
@table = global ptr @keep_in_table
@orphan = internal global ptr @ping
@member = linkonce_odr global i32 0, comdat($group)
declare void @never_called()

define internal void @keep_in_table() {
  call void @keep_group()
  ret void
}

define linkonce_odr void @keep_group() comdat($group) {
  ret void
}

define internal void @ping() {
  call void @unused()
  ret void
}

define linkonce_odr void @unused() comdat {
  call void @ping()
  ret void
}
