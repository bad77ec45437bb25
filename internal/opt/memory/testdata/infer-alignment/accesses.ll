target datalayout = "e-i64:64-n8:16:32:64-S128"

define i32 @change_stack(<4 x i32> %v) {
  %a = alloca [4 x i32], align 4
  store <4 x i32> %v, ptr %a, align 4
  %f = getelementptr inbounds i8, ptr %a, i64 8
  %r = load i32, ptr %f, align 1
  ret i32 %r
}

define void @change_after_aligned_access(ptr %p) {
  store i64 0, ptr %p, align 8
  %f = getelementptr inbounds i8, ptr %p, i64 12
  store i32 0, ptr %f, align 1
  ret void
}

define void @keep_before_aligned_access(ptr %p) {
  store i32 0, ptr %p, align 1
  store i64 0, ptr %p, align 8
  ret void
}
