@count.parts = private constant [3 x ptr] [ptr @count.resume, ptr @count.destroy, ptr @count.cleanup]

define internal ptr @count(i32 %n) {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @count.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  br i1 %needs, label %allocate, label %begin

allocate:                                         ; preds = %entry
  %allocated = call ptr @malloc(i64 24)
  br label %begin

begin:                                            ; preds = %allocate, %entry
  %memory = phi ptr [ null, %entry ], [ %allocated, %allocate ]
  %h = call nonnull align 8 ptr @llvm.coro.begin(token %id, ptr %memory)
  %0 = getelementptr inbounds i8, ptr %h, i64 8
  %1 = getelementptr inbounds i8, ptr %h, i64 16
  %2 = select i1 %needs, ptr @count.destroy, ptr @count.cleanup
  store ptr @count.resume, ptr %h, align 8
  store ptr %2, ptr %0, align 8
  br label %loop

loop:                                             ; preds = %begin
  %i = phi i32 [ %n, %begin ]
  %next = add i32 %i, 1
  call void @use(i32 %i) #1
  store i32 %next, ptr %1, align 4
  br label %end

end:                                              ; preds = %loop
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %h
}

; Function Attrs: presplitcoroutine
define ptr @change_marked() #0 {
entry:
  %frame = alloca [24 x i8], align 8
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner = call ptr @count.noalloc(i32 1, ptr %frame)
  %s2 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s2, label %end [
    i8 0, label %resumed
    i8 1, label %cleanup
  ]

resumed:                                          ; preds = %entry
  call void @llvm.coro.destroy(ptr %inner)
  br label %cleanup

cleanup:                                          ; preds = %resumed, %entry
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end

end:                                              ; preds = %cleanup, %entry
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; Function Attrs: presplitcoroutine
define ptr @keep_unmarked_and_recursive() #0 {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %needs = call i1 @llvm.coro.alloc(token %id)
  br i1 %needs, label %allocate, label %begin

allocate:                                         ; preds = %entry
  %size = call i64 @llvm.coro.size.i64()
  %allocated = call ptr @malloc(i64 %size)
  br label %begin

begin:                                            ; preds = %allocate, %entry
  %memory = phi ptr [ null, %entry ], [ %allocated, %allocate ]
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner = call ptr @count(i32 1)
  %self = call ptr @keep_unmarked_and_recursive() #4
  %s3 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s3, label %end [
    i8 0, label %cleanup
    i8 1, label %cleanup
  ]

cleanup:                                          ; preds = %begin, %begin
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end

end:                                              ; preds = %cleanup, %begin
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #1

; Function Attrs: nounwind
declare void @free(ptr) #1

declare void @use(i32)

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #2

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #3

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #1

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #1

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #2

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #1

declare void @llvm.coro.destroy(ptr)

define internal fastcc void @count.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  br label %loop.resume

loop:                                             ; preds = %loop.resume
  %i = phi i32 [ %next.reload, %loop.resume ]
  %next = add i32 %i, 1
  call void @use(i32 %i) #1
  store i32 %next, ptr %0, align 4
  br label %end

loop.resume:                                      ; preds = %entry
  %next.reload = load i32, ptr %0, align 4
  br label %loop

end:                                              ; preds = %loop
  ret void
}

define internal fastcc void @count.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  br label %loop.destroy

loop.destroy:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %loop.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @count.cleanup(ptr noundef nonnull align 8 dereferenceable(24) %frame) {
entry:
  br label %loop.destroy

loop.destroy:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %loop.destroy
  call void @free(ptr null)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal ptr @count.noalloc(i32 %n, ptr %frame) {
entry:
  br label %begin

begin:                                            ; preds = %entry
  %memory = phi ptr [ null, %entry ]
  %0 = getelementptr inbounds i8, ptr %frame, i64 8
  %1 = getelementptr inbounds i8, ptr %frame, i64 16
  store ptr @count.resume, ptr %frame, align 8
  store ptr @count.cleanup, ptr %0, align 8
  br label %loop

loop:                                             ; preds = %begin
  %i = phi i32 [ %n, %begin ]
  %next = add i32 %i, 1
  call void @use(i32 %i) #1
  store i32 %next, ptr %1, align 4
  br label %end

end:                                              ; preds = %loop
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %frame
}

attributes #0 = { presplitcoroutine }
attributes #1 = { nounwind }
attributes #2 = { nounwind memory(argmem: read) }
attributes #3 = { nounwind memory(none) }
attributes #4 = { coro_elide_safe }
