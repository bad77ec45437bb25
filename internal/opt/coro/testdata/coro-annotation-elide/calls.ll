define internal ptr @count(i32 %n) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %needs = call i1 @llvm.coro.alloc(token %id)
  br i1 %needs, label %allocate, label %begin
allocate:
  %size = call i64 @llvm.coro.size.i64()
  %allocated = call ptr @malloc(i64 %size)
  br label %begin
begin:
  %memory = phi ptr [ null, %entry ], [ %allocated, %allocate ]
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br label %loop
loop:
  %i = phi i32 [ %n, %begin ], [ %next, %loop ]
  %next = add i32 %i, 1
  call void @use(i32 %i) nounwind
  %s1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s1, label %end [ i8 0, label %loop  i8 1, label %cleanup ]
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

define ptr @change_marked() presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner = call ptr @count(i32 1) coro_elide_safe
  %s2 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s2, label %end [ i8 0, label %resumed  i8 1, label %cleanup ]
resumed:
  call void @llvm.coro.destroy(ptr %inner)
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

define ptr @keep_unmarked_and_recursive() presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %needs = call i1 @llvm.coro.alloc(token %id)
  br i1 %needs, label %allocate, label %begin
allocate:
  %size = call i64 @llvm.coro.size.i64()
  %allocated = call ptr @malloc(i64 %size)
  br label %begin
begin:
  %memory = phi ptr [ null, %entry ], [ %allocated, %allocate ]
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner = call ptr @count(i32 1)
  %self = call ptr @keep_unmarked_and_recursive() coro_elide_safe
  %s3 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s3, label %end [ i8 0, label %cleanup  i8 1, label %cleanup ]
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
declare void @use(i32)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i1 @llvm.coro.alloc(token) nounwind
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare i8 @llvm.coro.suspend(token, i1) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare void @llvm.coro.end(ptr, i1, token) nounwind
declare void @llvm.coro.destroy(ptr)
