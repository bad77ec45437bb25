target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @system(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %0 = phi <4 x float> [ <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00>, %entry ], [ %9, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %1 = extractelement <4 x float> %0, i64 2
  %2 = extractelement <4 x float> %0, i64 1
  %3 = extractelement <4 x float> %0, i64 0
  %4 = fmul fast <4 x float> %0, <float 2.000000e+00, float 3.000000e+00, float 4.000000e+00, float 5.000000e+00>
  %s1 = fadd fast float %3, 1.000000e+00
  %s2 = fadd fast float %2, 2.000000e+00
  %s3 = fadd fast float %1, 3.000000e+00
  %5 = call fast float @llvm.vector.reduce.fadd.v4f32(float -0.000000e+00, <4 x float> %4)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  %6 = insertelement <4 x float> poison, float %5, i64 0
  %7 = insertelement <4 x float> %6, float %s1, i64 1
  %8 = insertelement <4 x float> %7, float %s2, i64 2
  %9 = insertelement <4 x float> %8, float %s3, i64 3
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret float %5
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
