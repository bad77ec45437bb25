@f.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @f.cleanup]

; Function Attrs: nounwind
declare fastcc void @f.resume(ptr) #0

declare fastcc void @f.destroy(ptr)

declare fastcc void @f.cleanup(ptr align 8 dereferenceable(24))

define void @change_allocated() {
  %allocated = call ptr @malloc(i64 24)
  %1 = getelementptr inbounds i8, ptr %allocated, i64 8
  %destroy = load ptr, ptr %1, align 8
  call fastcc void %destroy(ptr %allocated)
  call void @free(ptr %allocated)
  ret void
}

; Function Attrs: presplitcoroutine
define ptr @keep_unsplit() #1 {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  ret ptr %h
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

; Function Attrs: nounwind
declare void @free(ptr) #0

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #2

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #0

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #3

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #2

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.subfn.addr(ptr, i8) #2

attributes #0 = { nounwind }
attributes #1 = { presplitcoroutine }
attributes #2 = { nounwind memory(argmem: read) }
attributes #3 = { nounwind memory(none) }
