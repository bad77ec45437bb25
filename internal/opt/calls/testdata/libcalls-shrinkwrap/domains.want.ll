target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_sqrt(double %x) {
  %1 = fcmp ole double %x, 0.000000e+00
  %2 = freeze i1 %1
  br i1 %2, label %3, label %4, !prof !0

3:                                                ; preds = %0
  %r = call double @sqrt(double %x)
  br label %4

4:                                                ; preds = %0, %3
  ret void
}

define void @change_acos(double %x) {
  %1 = fcmp ole double %x, -1.000000e+00
  %2 = fcmp oge double %x, 1.000000e+00
  %3 = or i1 %1, %2
  %4 = freeze i1 %3
  br i1 %4, label %5, label %6, !prof !0

5:                                                ; preds = %0
  %r = call double @acos(double %x)
  br label %6

6:                                                ; preds = %0, %5
  ret void
}

define void @change_acoshf(float %x) {
  %1 = fcmp ole float %x, 1.000000e+00
  %2 = freeze i1 %1
  br i1 %2, label %3, label %4, !prof !0

3:                                                ; preds = %0
  %r = call float @acoshf(float %x)
  br label %4

4:                                                ; preds = %0, %3
  ret void
}

define void @change_cos(double %x) {
  %1 = fcmp ole double %x, 0xFFF0000000000000
  %2 = fcmp oge double %x, 0x7FF0000000000000
  %3 = or i1 %1, %2
  %4 = freeze i1 %3
  br i1 %4, label %5, label %6, !prof !0

5:                                                ; preds = %0
  %r = call double @cos(double %x)
  br label %6

6:                                                ; preds = %0, %5
  ret void
}

define void @change_exp(double %x) {
  %1 = fcmp ole double %x, -7.080000e+02
  %2 = fcmp oge double %x, 7.090000e+02
  %3 = or i1 %1, %2
  %4 = freeze i1 %3
  br i1 %4, label %5, label %6, !prof !0

5:                                                ; preds = %0
  %r = call double @exp(double %x)
  br label %6

6:                                                ; preds = %0, %5
  ret void
}

define void @change_expf(float %x) {
  %1 = fcmp ole float %x, -8.700000e+01
  %2 = fcmp oge float %x, 8.800000e+01
  %3 = or i1 %1, %2
  %4 = freeze i1 %3
  br i1 %4, label %5, label %6, !prof !0

5:                                                ; preds = %0
  %r = call float @expf(float %x)
  br label %6

6:                                                ; preds = %0, %5
  ret void
}

define void @change_exp2f(float %x) {
  %1 = fcmp ole float %x, -1.260000e+02
  %2 = fcmp oge float %x, 1.270000e+02
  %3 = or i1 %1, %2
  %4 = freeze i1 %3
  br i1 %4, label %5, label %6, !prof !0

5:                                                ; preds = %0
  %r = call float @exp2f(float %x)
  br label %6

6:                                                ; preds = %0, %5
  ret void
}

define void @change_log1p(double %x) {
  %1 = fcmp ole double %x, -1.000000e+00
  %2 = freeze i1 %1
  br i1 %2, label %3, label %4, !prof !0

3:                                                ; preds = %0
  %r = call double @log1p(double %x)
  br label %4

4:                                                ; preds = %0, %3
  ret void
}

define void @change_expm1(double %x) {
  %1 = fcmp ole double %x, 0xFFF0000000000000
  %2 = fcmp oge double %x, 7.090000e+02
  %3 = or i1 %1, %2
  %4 = freeze i1 %3
  br i1 %4, label %5, label %6, !prof !0

5:                                                ; preds = %0
  %r = call double @expm1(double %x)
  br label %6

6:                                                ; preds = %0, %5
  ret void
}

define void @keep_function_with_no_known_domain(double %x) {
  %r = call double @tan(double %x)
  ret void
}

define void @keep_constant() {
  %r = call double @sqrt(double -1.000000e+00)
  ret void
}

; Function Attrs: optsize
define void @keep_for_size(double %x) #0 {
  %r = call double @sqrt(double %x)
  ret void
}

; Function Attrs: strictfp
define void @keep_exceptions_observed(double %x) #1 {
  %r = call double @sqrt(double %x) #1
  ret void
}

define void @keep_other_function_of_the_name(double %x) {
  %r = call double @sqrt(double %x) #2
  ret void
}

define void @keep_wrapped(double %x) {
  %bad = fcmp ole double %x, 0.000000e+00
  br i1 %bad, label %call, label %end

call:                                             ; preds = %0
  %r = call double @sqrt(double %x)
  br label %end

end:                                              ; preds = %call, %0
  ret void
}

declare double @sqrt(double)

declare double @acos(double)

declare float @acoshf(float)

declare double @cos(double)

declare double @exp(double)

declare float @expf(float)

declare float @exp2f(float)

declare double @log1p(double)

declare double @expm1(double)

declare double @tan(double)

attributes #0 = { optsize }
attributes #1 = { strictfp }
attributes #2 = { nobuiltin }

!0 = !{!"branch_weights", i32 1, i32 1048576}
