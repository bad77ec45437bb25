@address = global ptr @keep_address_taken

declare void @work(i32)

define internal void @relay(i32 %used) {
  call void @work(i32 %used)
  ret void
}

define i32 @exported(i32 %unused) {
  ret i32 1
}

define internal i32 @keep_address_taken(i32 %unused) {
  ret i32 1
}

define void @change_calls(i32 %a) {
  call void @relay(i32 %a)
  %s = call i32 @exported(i32 poison)
  ret void
}
