; %n is stored once. %i is stored on the way to the only suspension, not on each trip. %scratch is not stored.
define ptr @change_loop(i32 %n) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %scratch = call i32 @get()
  %wanted = icmp eq i32 %scratch, %n
  br i1 %wanted, label %yield, label %latch
yield:
  %saved = call token @llvm.coro.save(ptr %h)
  call void @see(ptr %h)
  %s1 = call i8 @llvm.coro.suspend(token %saved, i1 false)
  switch i8 %s1, label %end [ i8 0, label %latch  i8 1, label %cleanup ]
latch:
  %next = add i32 %i, 1
  call void @use(i32 %next)
  br label %loop
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; The result is tested in two steps. What runs after suspending must neither read the frame nor write it.
define ptr @change_no_switch(i32 %n) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %first = call i8 @llvm.coro.suspend(token none, i1 false)
  %sum = add i32 %n, 1
  call void @use(i32 %sum)
  %suspended = icmp slt i8 %first, 0
  br i1 %suspended, label %end, label %again
again:
  %s2 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s2, label %end [ i8 0, label %more  i8 1, label %cleanup ]
more:
  call void @use(i32 %sum)
  %s3 = call i8 @llvm.coro.suspend(token none, i1 true)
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
declare void @see(ptr)
declare i32 @get()
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare token @llvm.coro.save(ptr) nomerge nounwind
declare i8 @llvm.coro.suspend(token, i1) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare void @llvm.coro.end(ptr, i1, token) nounwind
