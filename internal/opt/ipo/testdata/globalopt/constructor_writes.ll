; A constructor of another module may come first, and ask @is_ready. Only C++ would let it see 1.
@ready = internal global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @keep_starting, ptr null }]

define internal void @keep_starting() {
  store i32 1, ptr @ready
  ret void
}

define ptr @is_ready() {
  ret ptr @ready
}
