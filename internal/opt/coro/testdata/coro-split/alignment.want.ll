define ptr @change_realigned() {
entry:
  %memory = call ptr @malloc(i64 176)
  %0 = getelementptr i8, ptr %memory, i64 48
  %h = call ptr @llvm.ptrmask.p0.i64(ptr %0, i64 -64)
  %1 = getelementptr inbounds i8, ptr %h, i64 8
  %2 = getelementptr inbounds i8, ptr %h, i64 72
  %line.addr = getelementptr inbounds i8, ptr %h, i64 64
  store ptr %memory, ptr %2, align 8
  store ptr @change_realigned.resume, ptr %h, align 8
  store ptr @change_realigned.destroy, ptr %1, align 8
  call void @see(ptr %line.addr)
  br label %end

end:                                              ; preds = %entry
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %h
}

define ptr @change_allocated_aligned() {
entry:
  %memory = call ptr @aligned_alloc(i64 64, i64 128)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %line.addr = getelementptr inbounds i8, ptr %memory, i64 64
  store ptr @change_allocated_aligned.resume, ptr %memory, align 8
  store ptr @change_allocated_aligned.destroy, ptr %0, align 8
  call void @see(ptr %line.addr)
  br label %end

end:                                              ; preds = %entry
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

declare ptr @aligned_alloc(i64, i64)

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

; Function Attrs: nounwind
declare void @free(ptr) #0

declare void @see(ptr)

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #2

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.align.i64() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #1

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #0

define internal fastcc void @change_realigned.resume(ptr noundef nonnull align 64 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 72
  br label %entry.resume

entry.resume:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.resume
  %1 = load ptr, ptr %0, align 8
  %2 = icmp eq ptr %frame, null
  %3 = select i1 %2, ptr %frame, ptr %1
  call void @free(ptr %3)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_realigned.destroy(ptr noundef nonnull align 64 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 72
  br label %entry.destroy

entry.destroy:                                    ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.destroy
  %1 = load ptr, ptr %0, align 8
  %2 = icmp eq ptr %frame, null
  %3 = select i1 %2, ptr %frame, ptr %1
  call void @free(ptr %3)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_allocated_aligned.resume(ptr noundef nonnull align 64 %frame) {
entry:
  br label %entry.resume

entry.resume:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.resume
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_allocated_aligned.destroy(ptr noundef nonnull align 64 %frame) {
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #3

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
