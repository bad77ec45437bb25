; Function Attrs: nounwind returns_twice
declare i32 @setjmp(ptr) #0

; Function Attrs: nounwind
declare void @update(ptr captures(none)) #1

; Function Attrs: nounwind
declare void @show(ptr readonly captures(none)) #1

define void @keep_objects_apart(ptr %env) {
entry:
  %a = alloca [8 x i32]
  %b = alloca [8 x i32]
  call void @update(ptr %a)
  %r = call i32 @setjmp(ptr %env)
  %first = icmp eq i32 %r, 0
  br i1 %first, label %try, label %failed

try:                                              ; preds = %entry
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 32, i1 false)
  call void @update(ptr %b)
  ret void

failed:                                           ; preds = %entry
  call void @show(ptr %a)
  ret void
}

define void @keep_temporary(ptr %env) {
entry:
  %a = alloca [8 x i32]
  %result = alloca [8 x i32]
  call void @update(ptr %a)
  %r = call i32 @setjmp(ptr %env)
  %first = icmp eq i32 %r, 0
  br i1 %first, label %try, label %done

try:                                              ; preds = %entry
  call void @update(ptr %result)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %result, i64 32, i1 false)
  br label %done

done:                                             ; preds = %try, %entry
  call void @show(ptr %a)
  ret void
}

define void @keep_result_from_longjmp(ptr noalias writable align 4 dereferenceable(32) %out) {
  %result = alloca [8 x i32]
  call void @update(ptr %result)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %result, i64 32, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

attributes #0 = { nounwind returns_twice }
attributes #1 = { nounwind }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
