@outer = private constant [1 x ptr] [ptr @inner]
@inner = private constant [2 x ptr] [ptr @small, ptr @large]

declare void @effect(i32)

define void @change_small_is_inlined() {
  call void @effect(i32 1)
  ret void
}

define void @change_large_is_only_called() {
  call void @large(i32 2)
  ret void
}

define ptr @table() {
  ret ptr @inner
}

define internal void @small(i32 %x) {
  call void @effect(i32 %x)
  ret void
}

define internal void @large(i32 %x) {
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  call void @effect(i32 %x)
  ret void
}
