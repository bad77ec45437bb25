target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare double @sqrt(double)

define double @change_length(ptr %p, double %y) {
  %x = load double, ptr %p
  %1 = freeze double %y
  %yy = fmul double %1, %1
  %2 = freeze double %x
  %sum = call double @llvm.fmuladd.f64(double %2, double %2, double %yy)
  %root = call double @llvm.sqrt.f64(double %sum)
  ret double %root
}

define double @change_norm(ptr %p, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi double [ 0.000000e+00, %entry ], [ %more, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %0 = freeze double %x
  %more = call double @llvm.fmuladd.f64(double %0, double %0, double %sum)
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %loop
  %root = call double @llvm.sqrt.f64(double %more)
  ret double %root
}

define double @keep_a_product(double %x, double %y) {
  %yy = fmul double %y, %y
  %sum = call double @llvm.fmuladd.f64(double %x, double %y, double %yy)
  %root = call double @sqrt(double %sum)
  ret double %root
}

define double @keep_a_sum_with_anything(double %x, double %y) {
  %sum = call double @llvm.fmuladd.f64(double %x, double %x, double %y)
  %root = call double @sqrt(double %sum)
  ret double %root
}

define double @change_mean_square(double %x, i32 %n) {
  %1 = freeze double %x
  %q = fmul double %1, %1
  %count = uitofp i32 %n to double
  %s = fdiv double %q, %count
  %r = call double @llvm.sqrt.f64(double %s)
  ret double %r
}

define double @keep_divided_by_a_root_of_zero(double %x, double %y, i1 %c) {
  %q = fmul double %x, %x
  %a = call double @llvm.fabs.f64(double %y)
  %z = select i1 %c, double %a, double -0.000000e+00
  %s = fdiv double %q, %z
  %r = call double @sqrt(double %s)
  ret double %r
}

define double @change_lanes(<2 x double> %v) {
  %1 = freeze <2 x double> %v
  %q = fmul <2 x double> %1, %1
  %a = extractelement <2 x double> %q, i64 0
  %b = extractelement <2 x double> %q, i64 1
  %s = fadd double %a, %b
  %r = call double @llvm.sqrt.f64(double %s)
  ret double %r
}

define double @change_weighted_and_reduced(<2 x double> %v) {
  %1 = freeze <2 x double> %v
  %q = fmul <2 x double> %1, %1
  %w = fmul <2 x double> %q, <double 2.000000e+00, double 3.000000e+00>
  %s = call double @llvm.vector.reduce.fadd.v2f64(double 0.000000e+00, <2 x double> %w)
  %r = call double @llvm.sqrt.f64(double %s)
  ret double %r
}

define double @change_tested(double %s) {
  %c = fcmp olt double %s, 0.000000e+00
  br i1 %c, label %miss, label %hit

hit:                                              ; preds = %0
  %r = call double @llvm.sqrt.f64(double %s)
  ret double %r

miss:                                             ; preds = %0
  ret double 0.000000e+00
}

define double @keep_tested_the_other_way(double %s) {
  %c = fcmp ogt double %s, 0.000000e+00
  br i1 %c, label %miss, label %hit

hit:                                              ; preds = %0
  %r = call double @sqrt(double %s)
  ret double %r

miss:                                             ; preds = %0
  ret double 0.000000e+00
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.vector.reduce.fadd.v2f64(double, <2 x double>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
