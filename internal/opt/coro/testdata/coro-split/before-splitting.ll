; passes: function(sroa,early-cse,instcombine,simplifycfg,gvn),coro-split

@counter = thread_local global i32 0

; Only sroa may run. The two addresses may be of two threads, and the pieces of %result stay out of the frame.
define ptr @change_threads() presplitcoroutine {
entry:
  %n = alloca i32
  %result = alloca { i32, i32 }, !coro.outside.frame !{}
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %before = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %count = load i32, ptr %before
  store i32 %count, ptr %n
  %second = getelementptr i8, ptr %result, i64 4
  store volatile i32 0, ptr %result
  store volatile i32 1, ptr %second
  %s1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s1, label %end [ i8 0, label %resumed  i8 1, label %cleanup ]
resumed:
  %after = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %kept = load i32, ptr %n
  store i32 %kept, ptr %after
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; To load from both variables in place of the phi would read the frame after suspending.
define ptr @change_no_speculation(i1 %ready) presplitcoroutine {
entry:
  %a = alloca i32
  %b = alloca i32
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @see(ptr %a)
  store i32 1, ptr %b
  br i1 %ready, label %join, label %wait
wait:
  %s2 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s2, label %end [ i8 0, label %join  i8 1, label %cleanup ]
join:
  %p = phi ptr [ %b, %entry ], [ %a, %wait ]
  %x = load i32, ptr %p
  call void @use(i32 %x)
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
declare void @use(i32)
declare void @see(ptr)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare i8 @llvm.coro.suspend(token, i1) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare void @llvm.coro.end(ptr, i1, token) nounwind
