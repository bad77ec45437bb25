target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @change_reassoc_alone(ptr %a) {
  %1 = load <4 x float>, ptr %a, align 4
  %2 = call reassoc float @llvm.vector.reduce.fadd.v4f32(float -0.000000e+00, <4 x float> %1)
  ret float %2
}

define float @keep_order_of_rounding(ptr %a) {
  %p1 = getelementptr float, ptr %a, i64 1
  %p2 = getelementptr float, ptr %a, i64 2
  %p3 = getelementptr float, ptr %a, i64 3
  %x0 = load float, ptr %a
  %x1 = load float, ptr %p1
  %x2 = load float, ptr %p2
  %x3 = load float, ptr %p3
  %s1 = fadd nsz float %x0, %x1
  %s2 = fadd nsz float %s1, %x2
  %s3 = fadd nsz float %s2, %x3
  ret float %s3
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
