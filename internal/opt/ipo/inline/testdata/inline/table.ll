; passes: cgscc(devirt<4>(inline,function(instcombine)))
; The callees come later in the text, and are reached only through tables.
@outer = private constant [1 x ptr] [ptr @inner]
@inner = private constant [2 x ptr] [ptr @small, ptr @large]
declare void @effect(i32)

define void @change_small_is_inlined() {
  %table = call ptr @table()
  %f = load ptr, ptr %table
  call void %f(i32 1)
  ret void
}

; The table keeps @large alive, so this is not its last call.
define void @change_large_is_only_called() {
  %table = call ptr @table()
  %slot = getelementptr ptr, ptr %table, i64 1
  %f = load ptr, ptr %slot
  call void %f(i32 2)
  ret void
}

define ptr @table() {
  %table = load ptr, ptr @outer
  ret ptr %table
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
