@f.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @f.cleanup]

declare fastcc void @f.resume(ptr)
declare fastcc void @f.destroy(ptr)
declare fastcc void @f.cleanup(ptr align 8 dereferenceable(24))

define ptr @change_across_a_suspension() presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %inner.id)
  %inner = call ptr @llvm.coro.begin(token %inner.id, ptr null)
  %result = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %result, label %end [ i8 0, label %finish  i8 1, label %finish ]
finish:
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %inner, i8 1)
  call fastcc void %destroy(ptr %inner)
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

define ptr @keep_if_it_outlives_its_caller() presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %inner.id)
  %inner = call ptr @llvm.coro.begin(token %inner.id, ptr null)
  %result = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %result, label %end [ i8 0, label %finish  i8 1, label %cleanup ]
finish:
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %inner, i8 1)
  call fastcc void %destroy(ptr %inner)
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

declare ptr @malloc(i64) nounwind
declare void @free(ptr) nounwind
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i1 @llvm.coro.alloc(token) nounwind
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare i8 @llvm.coro.suspend(token, i1) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare void @llvm.coro.end(ptr, i1, token) nounwind
declare ptr @llvm.coro.subfn.addr(ptr, i8) nounwind memory(argmem: read)
