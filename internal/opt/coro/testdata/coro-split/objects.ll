@slot = global ptr null

define ptr @change_objects(ptr byval([2 x i32]) %argument, i64 %i) presplitcoroutine {
entry:
  %escapes = alloca i32
  %ended = alloca i32
  %rewritten = alloca i32
  %pointed = alloca [4 x i32]
  %early = alloca i32
  %ahead = alloca i32
  %outside = alloca i32, !coro.outside.frame !{}
  store i32 1, ptr %early
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  store ptr %escapes, ptr @slot
  store ptr %ahead, ptr @slot
  call void @llvm.lifetime.start.p0(ptr %ended)
  call void @see(ptr %ended)
  call void @llvm.lifetime.end.p0(ptr %ended)
  store volatile i32 1, ptr %outside
  store i32 2, ptr %rewritten
  %element = getelementptr i32, ptr %pointed, i64 %i
  %s1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s1, label %end [ i8 0, label %resumed  i8 1, label %cleanup ]
resumed:
  call void @llvm.lifetime.start.p0(ptr %ahead)
  store i32 3, ptr %rewritten
  store [4 x i32] zeroinitializer, ptr %pointed
  %a = load i32, ptr %rewritten
  %b = load i32, ptr %element
  %c = load i32, ptr %early
  %d = load i32, ptr %argument
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %all = add i32 %ab, %cd
  call void @use(i32 %all)
  call void @llvm.lifetime.end.p0(ptr %ahead)
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; The address escapes only after the last suspension, but the content is from before it.
define ptr @change_late_escape() presplitcoroutine {
entry:
  %filled = alloca i32
  %fresh = alloca i32
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  store i32 1, ptr %filled
  %s = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s, label %end [ i8 0, label %resumed  i8 1, label %cleanup ]
resumed:
  store i32 2, ptr %fresh
  call void @see(ptr %filled)
  call void @see(ptr %fresh)
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; Nothing comes to these from before the suspension, and they outlive the frame.
define ptr @change_used_after_freeing() presplitcoroutine {
entry:
  %passed = alloca i32
  %pair = alloca [2 x i32]
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %s = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s, label %end [ i8 0, label %cleanup  i8 1, label %cleanup ]
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  call void @see(ptr %passed)
  store i32 1, ptr %pair
  %first = load i32, ptr %pair
  call void @use(i32 %first)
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
