target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_unused(double %x) {
  %1 = fcmp ole double %x, 0.000000e+00
  %2 = freeze i1 %1
  br i1 %2, label %3, label %4, !prof !0

3:                                                ; preds = %0
  %r = call double @log(double %x)
  br label %4

4:                                                ; preds = %0, %3
  ret void
}

define double @keep_used(double %x) {
  %r = call double @log(double %x)
  ret double %r
}

declare double @log(double)

!0 = !{!"branch_weights", i32 1, i32 1048576}
