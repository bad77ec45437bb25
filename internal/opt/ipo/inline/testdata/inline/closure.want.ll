declare void @work(i32)

define void @body(ptr %captures) {
  %p = load ptr, ptr %captures
  %x = load i32, ptr %p
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  ret void
}

define void @change_captures_on_stack(ptr %p) {
  %captures = alloca ptr
  store ptr %p, ptr %captures
  %p1 = load ptr, ptr %captures
  %x = load i32, ptr %p1
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  ret void
}

define void @keep_captures_elsewhere(ptr %captures) {
  call void @body(ptr %captures)
  ret void
}

define void @method(ptr %captures) {
  %p = load ptr, ptr %captures
  %x = load i32, ptr %p
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  call void @work(i32 %x)
  ret void
}

define void @keep_many_calls(ptr %p) {
  %object = alloca ptr
  store ptr %p, ptr %object
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  call void @method(ptr %object)
  ret void
}
