target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_complex_product(ptr %out, ptr %a, ptr %b) {
  %1 = load <2 x double>, ptr %a, align 8
  %2 = load <2 x double>, ptr %b, align 8
  %3 = shufflevector <2 x double> %1, <2 x double> poison, <2 x i32> splat (i32 1)
  %4 = shufflevector <2 x double> %2, <2 x double> poison, <2 x i32> <i32 1, i32 0>
  %5 = fmul <2 x double> %3, %4
  %6 = shufflevector <2 x double> %1, <2 x double> poison, <2 x i32> zeroinitializer
  %7 = bitcast <2 x double> %5 to <2 x i64>
  %8 = xor <2 x i64> %7, <i64 -9223372036854775808, i64 0>
  %9 = bitcast <2 x i64> %8 to <2 x double>
  %10 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %6, <2 x double> %2, <2 x double> %9)
  store <2 x double> %10, ptr %out, align 8
  ret void
}

define void @change_difference_and_sum(ptr %out, ptr %a, ptr %b) {
  %1 = load <2 x double>, ptr %a, align 8
  %2 = load <2 x double>, ptr %b, align 8
  %3 = bitcast <2 x double> %2 to <2 x i64>
  %4 = xor <2 x i64> %3, <i64 -9223372036854775808, i64 0>
  %5 = bitcast <2 x i64> %4 to <2 x double>
  %6 = fadd <2 x double> %1, %5
  store <2 x double> %6, ptr %out, align 8
  ret void
}

define void @change_parts_of_a_multiply_add(ptr %out, ptr %a, ptr %b) {
  %1 = load <4 x float>, ptr %a, align 4
  %b0 = load float, ptr %b
  %b.1 = getelementptr inbounds float, ptr %b, i64 1
  %b1 = load float, ptr %b.1
  %b.2 = getelementptr inbounds float, ptr %b, i64 2
  %2 = load <2 x float>, ptr %b.2, align 4
  %3 = shufflevector <2 x float> %2, <2 x float> poison, <4 x i32> <i32 poison, i32 poison, i32 0, i32 1>
  %4 = insertelement <4 x float> %3, float %b0, i64 0
  %5 = insertelement <4 x float> %4, float -0.000000e+00, i64 1
  %6 = bitcast <4 x float> %5 to <4 x i32>
  %7 = xor <4 x i32> %6, <i32 0, i32 0, i32 0, i32 -2147483648>
  %8 = bitcast <4 x i32> %7 to <4 x float>
  %9 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %1, <4 x float> <float 2.000000e+00, float 3.000000e+00, float 1.000000e+00, float 1.000000e+00>, <4 x float> %8)
  store <4 x float> %9, ptr %out, align 4
  ret void
}

define void @change_complex_power(ptr %out, double %b0, double %b1, i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %0 = phi <2 x double> [ <double 1.000000e+00, double 0.000000e+00>, %entry ], [ %11, %loop ]
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %1 = shufflevector <2 x double> %0, <2 x double> poison, <2 x i32> splat (i32 1)
  %2 = insertelement <2 x double> poison, double %b1, i64 0
  %3 = insertelement <2 x double> %2, double %b0, i64 1
  %4 = shufflevector <2 x double> %0, <2 x double> poison, <2 x i32> zeroinitializer
  %5 = insertelement <2 x double> poison, double %b0, i64 0
  %6 = insertelement <2 x double> %5, double %b1, i64 1
  %7 = bitcast <2 x double> %3 to <2 x i64>
  %8 = xor <2 x i64> %7, <i64 -9223372036854775808, i64 0>
  %9 = bitcast <2 x i64> %8 to <2 x double>
  %10 = fmul <2 x double> %1, %9
  %11 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %4, <2 x double> %6, <2 x double> %10)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  store <2 x double> %11, ptr %out, align 8
  ret void
}

define void @keep_float_that_passes_through(ptr %out, ptr %a, double %k) {
  %a0 = load double, ptr %a
  %a.1 = getelementptr inbounds double, ptr %a, i64 1
  %a1 = load double, ptr %a.1
  %x = fadd double %a0, %k
  store double %x, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %a1, ptr %out.1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
