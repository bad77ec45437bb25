; passes: default<O0>

define ptr @keep_continuation(ptr %buffer) presplitcoroutine {
  %id = call token @llvm.coro.id.retcon(i32 8, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %h = call ptr @llvm.coro.begin(token %id, ptr null)
  %unwind = call i1 (...) @llvm.coro.suspend.retcon.i1()
  call void @llvm.coro.end(ptr %h, i1 false, token none)
  unreachable
}

define <4 x i32> @keep_matrix(<4 x i32> %m) {
  %t = call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %m, i32 2, i32 2)
  ret <4 x i32> %t
}

define void @keep_first() sanitize_address {
  ret void
}

define void @keep_second() sanitize_address sanitize_type {
  ret void
}

; This sanitiser has run.
define void @keep_instrumented() sanitize_thread {
  call void @__tsan_init()
  ret void
}

declare ptr @prototype(ptr, i1)
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @__tsan_init()
