@address = global ptr @keep_address_taken
declare void @work(i32)

define internal i32 @relay(i32 %used, i32 %only_returned, ...) {
  call void @work(i32 %used)
  ret i32 %only_returned
}

define i32 @exported(i32 noundef %unused) {
  ret i32 1
}

define internal i32 @keep_address_taken(i32 %unused) {
  ret i32 1
}

define void @change_calls(i32 %a) {
  %b = mul i32 %a, 3
  %r = call i32 (i32, i32, ...) @relay(i32 %a, i32 %b, i32 5)
  %s = call i32 @exported(i32 noundef %a)
  ret void
}
