target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare double @pow(double, double)

define double @change_square(double %x) {
  %1 = freeze double %x
  %2 = fmul double %1, %1
  %3 = call double @llvm.fabs.f64(double %1)
  %4 = fcmp ole double %3, 0x2000000000000000
  %5 = fcmp one double %1, 0.000000e+00
  %6 = and i1 %4, %5
  %7 = fcmp oge double %3, 0x5FE0000000000000
  %8 = or i1 %6, %7
  %9 = freeze i1 %8
  br i1 %9, label %10, label %11, !prof !0

10:                                               ; preds = %0
  %r = call double @pow(double %1, double 2.000000e+00)
  br label %11

11:                                               ; preds = %0, %10
  ret double %2
}

define double @change_reciprocal(double noundef %x) {
  %1 = fdiv double 1.000000e+00, %x
  %2 = call double @llvm.fabs.f64(double %x)
  %3 = fcmp ole double %2, 0x10000000000000
  %4 = fcmp oge double %2, 0x7FD0000000000000
  %5 = or i1 %3, %4
  %6 = freeze i1 %5
  br i1 %6, label %7, label %8, !prof !0

7:                                                ; preds = %0
  %r = call double @pow(double %x, double -1.000000e+00)
  br label %8

8:                                                ; preds = %0, %7
  ret double %1
}

define double @keep_cube(double %x) {
  %r = call double @pow(double %x, double 3.000000e+00)
  ret double %r
}

define void @change_unused_cube(double noundef %x) {
  %1 = call double @llvm.fabs.f64(double %x)
  %2 = fcmp ole double %1, 0x2AB0000000000000
  %3 = fcmp one double %x, 0.000000e+00
  %4 = and i1 %2, %3
  %5 = fcmp oge double %1, 0x5530000000000000
  %6 = or i1 %4, %5
  %7 = freeze i1 %6
  br i1 %7, label %8, label %9, !prof !0

8:                                                ; preds = %0
  %r = call double @pow(double %x, double 3.000000e+00)
  br label %9

9:                                                ; preds = %0, %8
  ret void
}

; Function Attrs: optsize
define double @keep_for_size(double %x) #0 {
  %r = call double @pow(double %x, double 2.000000e+00)
  ret double %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

attributes #0 = { optsize }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!"branch_weights", i32 1, i32 1048576}
