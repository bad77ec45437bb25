define ptr @change_loop(i32 %n) {
entry:
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 20
  %2 = getelementptr inbounds i8, ptr %memory, i64 16
  store i32 %n, ptr %2, align 4
  store ptr @change_loop.resume, ptr %memory, align 8
  store ptr @change_loop.destroy, ptr %0, align 8
  br label %loop

loop:                                             ; preds = %latch, %entry
  %n1 = phi i32 [ %n, %entry ], [ %n2, %latch ]
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %scratch = call i32 @get()
  %wanted = icmp eq i32 %scratch, %n1
  br i1 %wanted, label %yield, label %latch

yield:                                            ; preds = %loop
  store i32 %i, ptr %1, align 4
  call void @see(ptr %memory)
  br label %end

latch:                                            ; preds = %loop
  %i1 = phi i32 [ %i, %loop ]
  %n2 = phi i32 [ %n1, %loop ]
  %next = add i32 %i1, 1
  call void @use(i32 %next)
  br label %loop

end:                                              ; preds = %yield
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

define ptr @change_no_switch(i32 %n) {
entry:
  %memory = call ptr @malloc(i64 32)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 24
  %2 = getelementptr inbounds i8, ptr %memory, i64 20
  %3 = getelementptr inbounds i8, ptr %memory, i64 16
  store i32 %n, ptr %3, align 4
  store ptr @change_no_switch.resume, ptr %memory, align 8
  store ptr @change_no_switch.destroy, ptr %0, align 8
  store i8 0, ptr %1, align 1
  br label %entry.rest

entry.rest:                                       ; preds = %entry
  %n1 = phi i32 [ %n, %entry ]
  %4 = phi i8 [ -1, %entry ]
  %sum = add i32 %n1, 1
  call void @use(i32 %sum)
  %suspended = icmp slt i8 %4, 0
  br i1 %suspended, label %end, label %again

again:                                            ; preds = %entry.rest
  store i32 %sum, ptr %2, align 4
  store i8 1, ptr %1, align 1
  br label %end

end:                                              ; preds = %again, %entry.rest
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

; Function Attrs: nounwind
declare void @free(ptr) #0

declare void @use(i32)

declare void @see(ptr)

declare i32 @get()

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #3

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #1

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #0

define internal fastcc void @change_loop.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  %1 = getelementptr inbounds i8, ptr %frame, i64 20
  br label %yield.resume

loop:                                             ; preds = %latch
  %n = phi i32 [ %n1, %latch ]
  %i = phi i32 [ %next, %latch ]
  %scratch = call i32 @get()
  %wanted = icmp eq i32 %scratch, %n
  br i1 %wanted, label %yield, label %latch

yield:                                            ; preds = %loop
  store i32 %i, ptr %1, align 4
  call void @see(ptr %frame)
  br label %end

yield.resume:                                     ; preds = %entry
  %n.reload = load i32, ptr %0, align 4
  %i.reload = load i32, ptr %1, align 4
  br label %latch

latch:                                            ; preds = %yield.resume, %loop
  %i1 = phi i32 [ %i, %loop ], [ %i.reload, %yield.resume ]
  %n1 = phi i32 [ %n, %loop ], [ %n.reload, %yield.resume ]
  %next = add i32 %i1, 1
  call void @use(i32 %next)
  br label %loop

end:                                              ; preds = %yield
  ret void
}

define internal fastcc void @change_loop.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  br label %yield.destroy

yield.destroy:                                    ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %yield.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_no_switch.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  %1 = getelementptr inbounds i8, ptr %frame, i64 20
  %2 = getelementptr inbounds i8, ptr %frame, i64 24
  %index = load i8, ptr %2, align 1
  switch i8 %index, label %again.resume [
    i8 0, label %entry.resume
  ]

entry.resume:                                     ; preds = %entry
  %n.reload = load i32, ptr %0, align 4
  br label %entry.resume1

entry.resume1:                                    ; preds = %entry.resume
  br label %entry.rest

entry.rest:                                       ; preds = %entry.resume1
  %n = phi i32 [ %n.reload, %entry.resume1 ]
  %3 = phi i8 [ 0, %entry.resume1 ]
  %sum = add i32 %n, 1
  call void @use(i32 %sum)
  %suspended = icmp slt i8 %3, 0
  br i1 %suspended, label %end, label %again

again:                                            ; preds = %entry.rest
  store i32 %sum, ptr %1, align 4
  store i8 1, ptr %2, align 1
  br label %end

again.resume:                                     ; preds = %entry
  %sum.reload = load i32, ptr %1, align 4
  br label %more

more:                                             ; preds = %again.resume
  call void @use(i32 %sum.reload)
  store i8 2, ptr %2, align 1
  store ptr null, ptr %frame, align 8
  br label %end

end:                                              ; preds = %more, %again, %entry.rest
  ret void
}

define internal fastcc void @change_no_switch.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  %1 = getelementptr inbounds i8, ptr %frame, i64 20
  %2 = getelementptr inbounds i8, ptr %frame, i64 24
  %index = load i8, ptr %2, align 1
  switch i8 %index, label %more.destroy [
    i8 0, label %entry.destroy
    i8 1, label %again.destroy
  ]

entry.destroy:                                    ; preds = %entry
  %n.reload = load i32, ptr %0, align 4
  br label %entry.destroy1

entry.destroy1:                                   ; preds = %entry.destroy
  br label %entry.rest

entry.rest:                                       ; preds = %entry.destroy1
  %n = phi i32 [ %n.reload, %entry.destroy1 ]
  %3 = phi i8 [ 1, %entry.destroy1 ]
  %sum = add i32 %n, 1
  call void @use(i32 %sum)
  %suspended = icmp slt i8 %3, 0
  br i1 %suspended, label %end, label %again

again:                                            ; preds = %entry.rest
  store i32 %sum, ptr %1, align 4
  store i8 1, ptr %2, align 1
  br label %end

again.destroy:                                    ; preds = %entry
  br label %cleanup

more.destroy:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %more.destroy, %again.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup, %again, %entry.rest
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }
attributes #3 = { nomerge nounwind }
