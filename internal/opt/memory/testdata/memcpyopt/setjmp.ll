declare i32 @setjmp(ptr) nounwind returns_twice
declare void @update(ptr captures(none)) nounwind
declare void @show(ptr readonly captures(none)) nounwind

; If @update jumps back, %a has not been changed.
define void @keep_objects_apart(ptr %env) {
entry:
  %a = alloca [8 x i32]
  %b = alloca [8 x i32]
  call void @update(ptr %a)
  %r = call i32 @setjmp(ptr %env)
  %first = icmp eq i32 %r, 0
  br i1 %first, label %try, label %failed
try:
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 32, i1 false)
  call void @update(ptr %b)
  ret void
failed:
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
try:
  call void @update(ptr %result)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %result, i64 32, i1 false)
  br label %done
done:
  call void @show(ptr %a)
  ret void
}

define void @keep_result_from_longjmp(ptr noalias writable dereferenceable(32) align 4 %out) {
  %result = alloca [8 x i32]
  call void @update(ptr %result)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %result, i64 32, i1 false)
  ret void
}
