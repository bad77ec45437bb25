define i1 @change_handle(ptr %h) {
  call void @llvm.coro.resume(ptr %h)
  %promise = call ptr @llvm.coro.promise(ptr %h, i32 32, i1 false)
  %again = call ptr @llvm.coro.promise(ptr %promise, i32 32, i1 true)
  %done = call i1 @llvm.coro.done(ptr %again)
  %nothing = call ptr @llvm.coro.noop()
  call void @llvm.coro.destroy(ptr %nothing)
  ret i1 %done
}

; The promise is reached through the frame, and the argument may be kept there.
define ptr @change_coroutine(ptr noalias captures(none) %p) {
  %promise = alloca i32
  %id = call token @llvm.coro.id(i32 0, ptr %promise, ptr null, ptr null)
  %h = call ptr @llvm.coro.begin(token %id, ptr %p)
  store i32 1, ptr %promise
  %frame = call ptr @llvm.coro.frame()
  ret ptr %frame
}

declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare ptr @llvm.coro.frame() nounwind memory(none)
declare ptr @llvm.coro.noop() nounwind memory(none)
declare i1 @llvm.coro.done(ptr) nounwind memory(argmem: read)
declare ptr @llvm.coro.promise(ptr, i32, i1) nounwind memory(none)
declare void @llvm.coro.resume(ptr)
declare void @llvm.coro.destroy(ptr)
