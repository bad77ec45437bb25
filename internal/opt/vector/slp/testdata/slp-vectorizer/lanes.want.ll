target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define float @change_crossed_sums(ptr %a, ptr %b, i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %0 = phi <2 x float> [ zeroinitializer, %entry ], [ %8, %loop ]
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %1 = load <2 x float>, ptr %a, align 4
  %2 = load <2 x float>, ptr %b, align 4
  %3 = shufflevector <2 x float> %1, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %4 = shufflevector <2 x float> %2, <2 x float> poison, <2 x i32> splat (i32 1)
  %5 = fmul <2 x float> %3, %4
  %6 = shufflevector <2 x float> %2, <2 x float> poison, <2 x i32> zeroinitializer
  %7 = call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %1, <2 x float> %6, <2 x float> %5)
  %8 = fadd <2 x float> %0, %7
  %9 = extractelement <2 x float> %8, i64 1
  %10 = extractelement <2 x float> %8, i64 0
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r = fdiv float %10, %9
  ret float %r
}

define void @change_whole_tree_in_another_order(ptr %out, ptr %a, ptr %b) {
  %1 = load <4 x i32>, ptr %a, align 4
  %2 = load <4 x i32>, ptr %b, align 4
  %3 = add <4 x i32> %1, %2
  %4 = shufflevector <4 x i32> %3, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 3, i32 0>
  store <4 x i32> %4, ptr %out, align 4
  ret void
}

define void @change_repeated_lanes(ptr %out, ptr %a, ptr %b) {
  %1 = load <2 x float>, ptr %a, align 4
  %2 = load <2 x float>, ptr %b, align 4
  %3 = fdiv <2 x float> %1, %2
  %4 = shufflevector <2 x float> %3, <2 x float> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 1>
  store <4 x float> %4, ptr %out, align 4
  ret void
}

define void @change_integer_that_passes_through(ptr %out, ptr %a, ptr %b) {
  %1 = load <4 x i32>, ptr %a, align 4
  %2 = add nsw <4 x i32> %1, <i32 1, i32 0, i32 3, i32 4>
  store <4 x i32> %2, ptr %out, align 4
  ret void
}

define void @change_butterfly(ptr %out, ptr %a, ptr %b) {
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
  %11 = load <2 x double>, ptr %out, align 8
  %12 = fadd <2 x double> %11, %10
  %13 = fsub <2 x double> %11, %10
  store <2 x double> %12, ptr %out, align 8
  %out.4 = getelementptr inbounds double, ptr %out, i64 4
  store <2 x double> %13, ptr %out.4, align 8
  ret void
}

define void @change_but_not_the_leaves(ptr %out, ptr %a, double %p, double %q, double %r, double %s) {
  %1 = load <2 x double>, ptr %a, align 8
  %x = fmul double %p, %q
  %y = fmul double %r, %s
  %2 = insertelement <2 x double> poison, double %x, i64 0
  %3 = insertelement <2 x double> %2, double %y, i64 1
  %4 = fdiv <2 x double> %1, %3
  store <2 x double> %4, ptr %out, align 8
  ret void
}

define void @change_halves_of_a_structure(ptr %out, ptr %a, ptr %b) {
  %1 = load <4 x float>, ptr %a, align 4
  %2 = load <4 x float>, ptr %b, align 4
  %3 = fmul <4 x float> %1, %2
  store <4 x float> %3, ptr %out, align 4
  ret void
}

define void @change_row_sums(ptr %out, ptr %a) {
  %1 = load <4 x float>, ptr %a, align 4
  %a.4 = getelementptr inbounds float, ptr %a, i64 4
  %2 = load <4 x float>, ptr %a.4, align 4
  %a.8 = getelementptr inbounds float, ptr %a, i64 8
  %3 = load <4 x float>, ptr %a.8, align 4
  %a.12 = getelementptr inbounds float, ptr %a, i64 12
  %4 = load <4 x float>, ptr %a.12, align 4
  %5 = shufflevector <4 x float> %1, <4 x float> %2, <4 x i32> <i32 0, i32 4, i32 poison, i32 poison>
  %6 = shufflevector <4 x float> %3, <4 x float> %4, <4 x i32> <i32 0, i32 4, i32 poison, i32 poison>
  %7 = shufflevector <4 x float> %5, <4 x float> %6, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  %8 = shufflevector <4 x float> %1, <4 x float> %2, <4 x i32> <i32 1, i32 5, i32 poison, i32 poison>
  %9 = shufflevector <4 x float> %3, <4 x float> %4, <4 x i32> <i32 1, i32 5, i32 poison, i32 poison>
  %10 = shufflevector <4 x float> %8, <4 x float> %9, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  %11 = fadd <4 x float> %7, %10
  %12 = shufflevector <4 x float> %1, <4 x float> %2, <4 x i32> <i32 2, i32 6, i32 poison, i32 poison>
  %13 = shufflevector <4 x float> %3, <4 x float> %4, <4 x i32> <i32 2, i32 6, i32 poison, i32 poison>
  %14 = shufflevector <4 x float> %12, <4 x float> %13, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  %15 = fadd <4 x float> %11, %14
  %16 = shufflevector <4 x float> %1, <4 x float> %2, <4 x i32> <i32 3, i32 7, i32 poison, i32 poison>
  %17 = shufflevector <4 x float> %3, <4 x float> %4, <4 x i32> <i32 3, i32 7, i32 poison, i32 poison>
  %18 = shufflevector <4 x float> %16, <4 x float> %17, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  %19 = fadd <4 x float> %15, %18
  store <4 x float> %19, ptr %out, align 4
  ret void
}

define void @change_overlapping_windows(ptr %out, ptr %a) {
  %a.1 = getelementptr inbounds i32, ptr %a, i64 1
  %1 = load <4 x i32>, ptr %a, align 4
  %2 = load <4 x i32>, ptr %a.1, align 4
  %3 = sitofp <4 x i32> %1 to <4 x float>
  %4 = sitofp <4 x i32> %2 to <4 x float>
  %5 = fsub <4 x float> %3, %4
  store <4 x float> %5, ptr %out, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
