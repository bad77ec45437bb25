@counter = thread_local global i32 0

define ptr @change_threads() {
entry:
  %result.0 = alloca [4 x i8], align 8, !coro.outside.frame !0
  %result.4 = alloca [4 x i8], align 4, !coro.outside.frame !0
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 16
  store ptr @change_threads.resume, ptr %memory, align 8
  store ptr @change_threads.destroy, ptr %0, align 8
  %before = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %count = load i32, ptr %before
  store volatile i32 0, ptr %result.0, align 8
  store volatile i32 1, ptr %result.4, align 4
  store i32 %count, ptr %1, align 4
  br label %end

end:                                              ; preds = %entry
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

define ptr @change_no_speculation(i1 %ready) {
entry:
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %b.addr = getelementptr inbounds i8, ptr %memory, i64 20
  %a.addr = getelementptr inbounds i8, ptr %memory, i64 16
  store ptr @change_no_speculation.resume, ptr %memory, align 8
  store ptr @change_no_speculation.destroy, ptr %0, align 8
  call void @see(ptr %a.addr)
  store i32 1, ptr %b.addr
  br i1 %ready, label %join, label %wait

wait:                                             ; preds = %entry
  br label %end

join:                                             ; preds = %entry
  %p = phi ptr [ %b.addr, %entry ]
  %x = load i32, ptr %p
  call void @use(i32 %x)
  br label %cleanup

cleanup:                                          ; preds = %join
  call void @free(ptr %memory)
  br label %end

end:                                              ; preds = %wait, %cleanup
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

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #1

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.threadlocal.address.p0(ptr) #3

define internal fastcc void @change_threads.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  br label %entry.resume

entry.resume:                                     ; preds = %entry
  %count.reload = load i32, ptr %0, align 4
  br label %resumed

resumed:                                          ; preds = %entry.resume
  %after = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  store i32 %count.reload, ptr %after
  br label %cleanup

cleanup:                                          ; preds = %resumed
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_threads.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  br label %entry.destroy

entry.destroy:                                    ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_no_speculation.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %a.addr = getelementptr inbounds i8, ptr %frame, i64 16
  br label %wait.resume

wait.resume:                                      ; preds = %entry
  br label %join

join:                                             ; preds = %wait.resume
  %p = phi ptr [ %a.addr, %wait.resume ]
  %x = load i32, ptr %p
  call void @use(i32 %x)
  br label %cleanup

cleanup:                                          ; preds = %join
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_no_speculation.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  br label %wait.destroy

wait.destroy:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %wait.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }

!0 = !{}
