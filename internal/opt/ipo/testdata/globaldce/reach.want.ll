$group = comdat any

@table = global ptr @keep_in_table
@member = linkonce_odr global i32 0, comdat($group)

define internal void @keep_in_table() {
  call void @keep_group()
  ret void
}

define linkonce_odr void @keep_group() comdat($group) {
  ret void
}
