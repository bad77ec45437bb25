; Function Attrs: presplitcoroutine
define ptr @keep_continuation(ptr %buffer) #0 {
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

; Function Attrs: sanitize_address
define void @keep_first() #1 {
  ret void
}

; Function Attrs: sanitize_address sanitize_type
define void @keep_second() #2 {
  ret void
}

; Function Attrs: sanitize_thread
define void @keep_instrumented() #3 {
  call void @__tsan_init()
  ret void
}

declare ptr @prototype(ptr, i1)

declare ptr @malloc(i64)

declare void @free(ptr)

declare void @__tsan_init()

declare ptr @llvm.coro.begin(token, ptr)

declare void @llvm.coro.end(ptr, i1, token)

declare token @llvm.coro.id.retcon(i32, i32, ptr, ptr, ptr, ptr)

declare i1 @llvm.coro.suspend.retcon.i1(...)

declare <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32>, i32, i32)

attributes #0 = { presplitcoroutine }
attributes #1 = { sanitize_address }
attributes #2 = { sanitize_address sanitize_type }
attributes #3 = { sanitize_thread }
; warning: @keep_continuation is a coroutine of a kind that gyre does not split: run opt -passes='coro-early,cgscc(coro-split),coro-cleanup' on the output
; warning: @keep_matrix calls matrix intrinsics, which gyre does not lower: run opt -passes=lower-matrix-intrinsics on the output
; warning: @keep_first is marked sanitize_address, but gyre adds no sanitiser's checks: run opt -passes=asan on the output
; warning: @keep_second is marked sanitize_type, but gyre adds no sanitiser's checks: run opt -passes=tysan on the output
