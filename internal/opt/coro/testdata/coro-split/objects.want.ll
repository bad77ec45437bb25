@slot = global ptr null

define ptr @change_objects(ptr byval([2 x i32]) %argument, i64 %i) {
entry:
  %ended = alloca i32
  %rewritten = alloca i32
  %early = alloca i32
  %outside = alloca i32, !coro.outside.frame !0
  store i32 1, ptr %early
  %memory = call ptr @malloc(i64 64)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 16
  %ahead.addr = getelementptr inbounds i8, ptr %memory, i64 56
  %early.addr = getelementptr inbounds i8, ptr %memory, i64 52
  %pointed.addr = getelementptr inbounds i8, ptr %memory, i64 36
  %escapes.addr = getelementptr inbounds i8, ptr %memory, i64 32
  %argument.addr = getelementptr inbounds i8, ptr %memory, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %argument.addr, ptr align 4 %argument, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %early.addr, ptr align 4 %early, i64 4, i1 false)
  store ptr @change_objects.resume, ptr %memory, align 8
  store ptr @change_objects.destroy, ptr %0, align 8
  store ptr %escapes.addr, ptr @slot
  store ptr %ahead.addr, ptr @slot
  call void @llvm.lifetime.start.p0(ptr %ended)
  call void @see(ptr %ended)
  call void @llvm.lifetime.end.p0(ptr %ended)
  store volatile i32 1, ptr %outside
  store i32 2, ptr %rewritten
  %element = getelementptr i32, ptr %pointed.addr, i64 %i
  store ptr %element, ptr %1, align 8
  br label %end

end:                                              ; preds = %entry
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

define ptr @change_late_escape() {
entry:
  %fresh = alloca i32
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %filled.addr = getelementptr inbounds i8, ptr %memory, i64 16
  store ptr @change_late_escape.resume, ptr %memory, align 8
  store ptr @change_late_escape.destroy, ptr %0, align 8
  store i32 1, ptr %filled.addr
  br label %end

end:                                              ; preds = %entry
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

define ptr @change_used_after_freeing() {
entry:
  %passed = alloca i32
  %pair = alloca [2 x i32]
  %memory = call ptr @malloc(i64 16)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  store ptr @change_used_after_freeing.resume, ptr %memory, align 8
  store ptr @change_used_after_freeing.destroy, ptr %0, align 8
  br label %end

end:                                              ; preds = %entry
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

define internal fastcc void @change_objects.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %rewritten = alloca i32
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  %argument.addr = getelementptr inbounds i8, ptr %frame, i64 24
  %pointed.addr = getelementptr inbounds i8, ptr %frame, i64 36
  %early.addr = getelementptr inbounds i8, ptr %frame, i64 52
  br label %entry.resume

entry.resume:                                     ; preds = %entry
  %element.reload = load ptr, ptr %0, align 8
  br label %resumed

resumed:                                          ; preds = %entry.resume
  store i32 3, ptr %rewritten
  store [4 x i32] zeroinitializer, ptr %pointed.addr
  %a = load i32, ptr %rewritten
  %b = load i32, ptr %element.reload
  %c = load i32, ptr %early.addr
  %d = load i32, ptr %argument.addr
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %all = add i32 %ab, %cd
  call void @use(i32 %all)
  br label %cleanup

cleanup:                                          ; preds = %resumed
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_objects.destroy(ptr noundef nonnull align 8 %frame) {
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

define internal fastcc void @change_late_escape.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %fresh = alloca i32
  %filled.addr = getelementptr inbounds i8, ptr %frame, i64 16
  br label %entry.resume

entry.resume:                                     ; preds = %entry
  br label %resumed

resumed:                                          ; preds = %entry.resume
  store i32 2, ptr %fresh
  call void @see(ptr %filled.addr)
  call void @see(ptr %fresh)
  br label %cleanup

cleanup:                                          ; preds = %resumed
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_late_escape.destroy(ptr noundef nonnull align 8 %frame) {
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

define internal fastcc void @change_used_after_freeing.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %passed = alloca i32
  %pair = alloca [2 x i32]
  br label %entry.resume

entry.resume:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.resume
  call void @free(ptr %frame)
  call void @see(ptr %passed)
  store i32 1, ptr %pair
  %first = load i32, ptr %pair
  call void @use(i32 %first)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_used_after_freeing.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  %passed = alloca i32
  %pair = alloca [2 x i32]
  br label %entry.destroy

entry.destroy:                                    ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.destroy
  call void @free(ptr %frame)
  call void @see(ptr %passed)
  store i32 1, ptr %pair
  %first = load i32, ptr %pair
  call void @use(i32 %first)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!0 = !{}
