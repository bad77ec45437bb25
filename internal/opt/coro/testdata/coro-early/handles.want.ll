@coro.noop.frame = private constant [2 x ptr] [ptr @coro.noop.part, ptr @coro.noop.part]

define i1 @change_handle(ptr %h) {
  %1 = call ptr @llvm.coro.subfn.addr(ptr %h, i8 0)
  call fastcc void %1(ptr %h)
  %promise = getelementptr inbounds i8, ptr %h, i64 32
  %again = getelementptr inbounds i8, ptr %promise, i64 -32
  %2 = load ptr, ptr %again, align 8
  %done = icmp eq ptr %2, null
  %3 = call ptr @llvm.coro.subfn.addr(ptr @coro.noop.frame, i8 1)
  call fastcc void %3(ptr @coro.noop.frame)
  ret i1 %done
}

; Function Attrs: presplitcoroutine
define ptr @change_coroutine(ptr %p) #0 {
  %promise = alloca i32
  %id = call token @llvm.coro.id(i32 0, ptr %promise, ptr null, ptr null)
  %h = call ptr @llvm.coro.begin(token %id, ptr %p)
  %promise.addr = getelementptr inbounds i8, ptr %h, i64 16
  store i32 1, ptr %promise.addr
  ret ptr %h
}

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #2

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.frame() #3

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.noop() #3

; Function Attrs: nounwind memory(argmem: read)
declare i1 @llvm.coro.done(ptr) #1

; Function Attrs: nounwind memory(none)
declare ptr @llvm.coro.promise(ptr, i32, i1) #3

declare void @llvm.coro.resume(ptr)

declare void @llvm.coro.destroy(ptr)

; Function Attrs: nounwind
define internal fastcc void @coro.noop.part(ptr %frame) #2 {
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare ptr @llvm.coro.subfn.addr(ptr, i8) #4

attributes #0 = { presplitcoroutine }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
