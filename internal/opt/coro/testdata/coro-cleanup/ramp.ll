@f.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @f.cleanup]

declare fastcc void @f.resume(ptr) nounwind
declare fastcc void @f.destroy(ptr)
declare fastcc void @f.cleanup(ptr align 8 dereferenceable(24))

define void @change_allocated() {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  ret void
}

define ptr @keep_unsplit() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  ret ptr %h
}

declare ptr @malloc(i64) nounwind
declare void @free(ptr) nounwind
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i1 @llvm.coro.alloc(token) nounwind
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare ptr @llvm.coro.subfn.addr(ptr, i8) nounwind memory(argmem: read)
