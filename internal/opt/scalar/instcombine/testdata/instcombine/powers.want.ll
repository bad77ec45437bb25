target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; Function Attrs: nounwind willreturn memory(errnomem: write)
declare double @pow(double, double) #0

; Function Attrs: nounwind willreturn memory(none)
declare double @llvm.atan.f64(double) #1

; Function Attrs: nounwind willreturn memory(none)
declare double @llvm.exp10.f64(double) #1

; Function Attrs: nounwind willreturn memory(errnomem: write)
declare double @sqrt(double) #0

define double @change_square(double %x) {
  %1 = freeze double %x
  %r = fmul double %1, %1
  ret double %r
}

define double @change_fifth(double %x) {
  %1 = freeze double %x
  %2 = fmul afn double %1, %1
  %3 = fmul afn double %2, %2
  %r = fmul afn double %3, %1
  ret double %r
}

define double @keep_exact_fifth(double %x) {
  %r = call reassoc nnan ninf nsz double @llvm.pow.f64(double %x, double 5.000000e+00)
  ret double %r
}

define double @change_inverse_cube(double %x) {
  %1 = freeze double %x
  %2 = fmul afn double %1, %1
  %3 = fmul afn double %2, %1
  %r = fdiv afn double 1.000000e+00, %3
  ret double %r
}

define double @change_thousandth(double %x) {
  %r = call afn double @llvm.powi.f64.i32(double %x, i32 1000)
  ret double %r
}

define double @change_root(double %x) {
  %1 = call ninf afn double @llvm.sqrt.f64(double %x)
  %r = call ninf afn double @llvm.fabs.f64(double %1)
  ret double %r
}

define double @keep_root_of_infinity(double %x) {
  %r = call nsz afn double @llvm.pow.f64(double %x, double 5.000000e-01)
  ret double %r
}

define double @change_halves(double %x) {
  %1 = freeze double %x
  %2 = call nsz afn double @llvm.sqrt.f64(double %1)
  %3 = fmul nsz afn double %1, %1
  %4 = fmul nsz afn double %3, %2
  %r = fdiv nsz afn double 1.000000e+00, %4
  ret double %r
}

define double @keep_quarter(double %x) {
  %r = call fast double @llvm.pow.f64(double %x, double 2.500000e-01)
  ret double %r
}

define double @keep_errno(double %x) {
  %r = call fast double @pow(double %x, double 3.000000e+00)
  ret double %r
}

define double @keep_without_sqrt(double %x) #2 {
  %r = call fast double @llvm.pow.f64(double %x, double 5.000000e-01)
  ret double %r
}

define double @change_base_two(double %x) {
  %r = call afn double @llvm.exp2.f64(double %x)
  ret double %r
}

define double @change_base_three(double %x) {
  %1 = fmul afn double %x, 0x3FF95C01A39FBD68
  %r = call afn double @llvm.exp2.f64(double %1)
  ret double %r
}

define double @keep_negative_base(double %x) {
  %r = call fast double @llvm.pow.f64(double -2.000000e+00, double %x)
  ret double %r
}

define double @keep_exact_base(double %x) {
  %r = call double @llvm.pow.f64(double 3.000000e+00, double %x)
  ret double %r
}

define double @change_integer_exponent(double %x, i32 %n) {
  %r = call afn double @llvm.powi.f64.i32(double %x, i32 %n)
  ret double %r
}

define double @keep_long_exponent(double %x, i64 %n) {
  %y = sitofp i64 %n to double
  %r = call afn double @llvm.pow.f64(double %x, double %y)
  ret double %r
}

define double @change_power_of_two(i8 %n) {
  %1 = sext i8 %n to i32
  %r = call double @ldexp(double 1.000000e+00, i32 %1)
  ret double %r
}

define double @change_powi(double %x) {
  %1 = freeze double %x
  %2 = fmul double %1, %1
  %3 = fmul double %2, %1
  %r = fmul double %3, %3
  ret double %r
}

define float @keep_rounded_exponent(float %x, i32 %n) {
  %y = sitofp i32 %n to float
  %r = call afn float @llvm.pow.f32(float %x, float %y)
  ret float %r
}

define double @change_log_of_exp(double %x) {
  ret double %x
}

define double @keep_log_of_strict_exp(double %x) {
  %y = call double @llvm.exp.f64(double %x)
  %r = call fast double @llvm.log.f64(double %y)
  ret double %r
}

define double @change_exp_of_log(double %x) {
  ret double %x
}

define double @keep_exp_of_log_that_may_be_nan(double %x) {
  %y = call reassoc double @llvm.log.f64(double %x)
  %r = call reassoc nsz double @llvm.exp.f64(double %y)
  ret double %r
}

define double @change_tan_of_atan(double %x) {
  ret double %x
}

define double @keep_atan_of_tan(double %x) {
  %y = call fast double @llvm.tan.f64(double %x)
  %r = call fast double @llvm.atan.f64(double %y)
  ret double %r
}

define double @change_other_base(double %x) {
  %r = fmul fast double %x, 0x400A934F0979A371
  ret double %r
}

define double @change_log_of_power(double %x, double noundef %y) {
  %1 = call double @llvm.fabs.f64(double %x)
  %2 = call fast double @llvm.log.f64(double %1)
  %3 = fmul fast double %y, %2
  %4 = fcmp oeq double %y, 0.000000e+00
  %r = select i1 %4, double 0.000000e+00, double %3
  ret double %r
}

define double @change_tangent(double %x) {
  %r = call reassoc double @llvm.tan.f64(double %x)
  ret double %r
}

define double @keep_exact_quotient(double %x) {
  %s = call double @llvm.sin.f64(double %x)
  %c = call double @llvm.cos.f64(double %x)
  %r = fdiv reassoc double %s, %c
  ret double %r
}

define float @change_narrower(float %x) {
  %r = call afn float @llvm.sin.f32(float %x)
  ret float %r
}

define float @keep_wider(float %x) {
  %wide = fpext float %x to double
  %y = call double @llvm.sin.f64(double %wide)
  %r = fptrunc double %y to float
  ret float %r
}

define double @change_repeated_call(double %x) {
  %a = call double @sqrt(double %x)
  %r = fadd double %a, %a
  ret double %r
}

define double @keep_call_after_a_store(double %x, ptr %errno) {
  %a = call double @sqrt(double %x)
  store i32 0, ptr %errno
  %b = call double @sqrt(double %x)
  %r = fadd double %a, %b
  ret double %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.cos.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log2.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.pow.f64(double, double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.powi.f64.i32(double, i32) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sin.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tan.f64(double) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(errnomem: write)
declare double @ldexp(double, i32) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp2.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #3

attributes #0 = { nounwind willreturn memory(errnomem: write) }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { "no-builtins" "use-soft-float"="true" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(errnomem: write) }
