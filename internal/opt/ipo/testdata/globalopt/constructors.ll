@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @simple, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @opaque, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @too_late, ptr null }]
@pair = global { i32, i32 } zeroinitializer
declare void @unknown()

define internal void @set(ptr %p, i32 %x) {
  %y = mul i32 %x, 3
  store i32 %y, ptr %p
  ret void
}

define internal void @simple() {
  call void @set(ptr getelementptr (i8, ptr @pair, i64 4), i32 2)
  ret void
}

define internal void @opaque() {
  call void @unknown()
  ret void
}

define internal void @too_late() {
  call void @set(ptr @pair, i32 1)
  ret void
}
