target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare double @pow(double, double) memory(errnomem: write) nounwind willreturn
declare double @llvm.atan.f64(double) memory(none) nounwind willreturn
declare double @llvm.exp10.f64(double) memory(none) nounwind willreturn
declare double @sqrt(double) memory(errnomem: write) nounwind willreturn

define double @change_square(double %x) {
  %r = call double @llvm.pow.f64(double %x, double 2.0)
  ret double %r
}

define double @change_fifth(double %x) {
  %r = call afn double @llvm.pow.f64(double %x, double 5.0)
  ret double %r
}

define double @keep_exact_fifth(double %x) {
  %r = call reassoc nnan ninf nsz double @llvm.pow.f64(double %x, double 5.0)
  ret double %r
}

define double @change_inverse_cube(double %x) {
  %r = call afn ninf double @llvm.pow.f64(double %x, double -3.0)
  ret double %r
}

define double @change_thousandth(double %x) {
  %r = call afn double @llvm.pow.f64(double %x, double 1000.0)
  ret double %r
}

define double @change_root(double %x) {
  %r = call afn ninf double @llvm.pow.f64(double %x, double 0.5)
  ret double %r
}

define double @keep_root_of_infinity(double %x) {
  %r = call afn nsz double @llvm.pow.f64(double %x, double 0.5)
  ret double %r
}

define double @change_halves(double %x) {
  %r = call afn ninf nsz double @llvm.pow.f64(double %x, double -2.5)
  ret double %r
}

define double @keep_quarter(double %x) {
  %r = call fast double @llvm.pow.f64(double %x, double 0.25)
  ret double %r
}

define double @keep_errno(double %x) {
  %r = call fast double @pow(double %x, double 3.0)
  ret double %r
}

define double @keep_without_sqrt(double %x) "no-builtins" "use-soft-float"="true" {
  %r = call fast double @llvm.pow.f64(double %x, double 0.5)
  ret double %r
}

define double @change_base_two(double %x) {
  %r = call afn double @llvm.pow.f64(double 2.0, double %x)
  ret double %r
}

define double @change_base_three(double %x) {
  %r = call afn double @llvm.pow.f64(double 3.0, double %x)
  ret double %r
}

define double @keep_negative_base(double %x) {
  %r = call fast double @llvm.pow.f64(double -2.0, double %x)
  ret double %r
}

define double @keep_exact_base(double %x) {
  %r = call double @llvm.pow.f64(double 3.0, double %x)
  ret double %r
}

define double @change_integer_exponent(double %x, i32 %n) {
  %y = sitofp i32 %n to double
  %r = call afn double @llvm.pow.f64(double %x, double %y)
  ret double %r
}

define double @keep_long_exponent(double %x, i64 %n) {
  %y = sitofp i64 %n to double
  %r = call afn double @llvm.pow.f64(double %x, double %y)
  ret double %r
}

define double @change_power_of_two(i8 %n) {
  %y = sitofp i8 %n to double
  %r = call double @pow(double 2.0, double %y)
  ret double %r
}

define double @change_powi(double %x) {
  %r = call double @llvm.powi.f64.i32(double %x, i32 6)
  ret double %r
}

define float @keep_rounded_exponent(float %x, i32 %n) {
  %y = sitofp i32 %n to float
  %r = call afn float @llvm.pow.f32(float %x, float %y)
  ret float %r
}

define double @change_log_of_exp(double %x) {
  %y = call reassoc double @llvm.exp.f64(double %x)
  %r = call reassoc nsz double @llvm.log.f64(double %y)
  ret double %r
}

define double @keep_log_of_strict_exp(double %x) {
  %y = call double @llvm.exp.f64(double %x)
  %r = call fast double @llvm.log.f64(double %y)
  ret double %r
}

define double @change_exp_of_log(double %x) {
  %y = call reassoc double @llvm.log.f64(double %x)
  %r = call reassoc nsz nnan double @llvm.exp.f64(double %y)
  ret double %r
}

define double @keep_exp_of_log_that_may_be_nan(double %x) {
  %y = call reassoc double @llvm.log.f64(double %x)
  %r = call reassoc nsz double @llvm.exp.f64(double %y)
  ret double %r
}

define double @change_tan_of_atan(double %x) {
  %y = call fast double @llvm.atan.f64(double %x)
  %r = call fast double @llvm.tan.f64(double %y)
  ret double %r
}

define double @keep_atan_of_tan(double %x) {
  %y = call fast double @llvm.tan.f64(double %x)
  %r = call fast double @llvm.atan.f64(double %y)
  ret double %r
}

define double @change_other_base(double %x) {
  %y = call fast double @llvm.exp10.f64(double %x)
  %r = call fast double @llvm.log2.f64(double %y)
  ret double %r
}

define double @change_log_of_power(double %x, double noundef %y) {
  %p = call fast double @llvm.pow.f64(double %x, double %y)
  %r = call fast double @llvm.log.f64(double %p)
  ret double %r
}

define double @change_tangent(double %x) {
  %s = call reassoc double @llvm.sin.f64(double %x)
  %c = call reassoc double @llvm.cos.f64(double %x)
  %r = fdiv reassoc double %s, %c
  ret double %r
}

define double @keep_exact_quotient(double %x) {
  %s = call double @llvm.sin.f64(double %x)
  %c = call double @llvm.cos.f64(double %x)
  %r = fdiv reassoc double %s, %c
  ret double %r
}

define float @change_narrower(float %x) {
  %wide = fpext float %x to double
  %y = call afn double @llvm.sin.f64(double %wide)
  %r = fptrunc double %y to float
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
  %b = call double @sqrt(double %x)
  %r = fadd double %a, %b
  ret double %r
}

define double @keep_call_after_a_store(double %x, ptr %errno) {
  %a = call double @sqrt(double %x)
  store i32 0, ptr %errno
  %b = call double @sqrt(double %x)
  %r = fadd double %a, %b
  ret double %r
}
