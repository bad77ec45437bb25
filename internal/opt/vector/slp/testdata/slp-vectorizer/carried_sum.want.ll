target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @system(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %0 = phi <4 x float> [ <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00>, %entry ], [ %8, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %1 = extractelement <4 x float> %0, i64 0
  %2 = fmul fast <4 x float> %0, <float 2.000000e+00, float 3.000000e+00, float 4.000000e+00, float 5.000000e+00>
  %s1 = fadd fast float %1, 1.000000e+00
  %3 = shufflevector <4 x float> %0, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  %4 = fadd fast <2 x float> %3, <float 2.000000e+00, float 3.000000e+00>
  %5 = call fast float @llvm.vector.reduce.fadd.v4f32(float -0.000000e+00, <4 x float> %2)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  %6 = shufflevector <2 x float> %4, <2 x float> poison, <4 x i32> <i32 poison, i32 poison, i32 0, i32 1>
  %7 = insertelement <4 x float> %6, float %5, i64 0
  %8 = insertelement <4 x float> %7, float %s1, i64 1
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret float %5
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
