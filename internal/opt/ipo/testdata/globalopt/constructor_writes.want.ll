@ready = internal global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @keep_starting, ptr null }]

define internal void @keep_starting() {
  store i32 1, ptr @ready
  ret void
}

define ptr @is_ready() local_unnamed_addr {
  ret ptr @ready
}
