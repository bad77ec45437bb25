target triple = "x86_64-unknown-linux-gnu"

define void @change_sqrt(double %x) {
  %r = call double @sqrt(double %x)
  ret void
}

define void @change_acos(double %x) {
  %r = call double @acos(double %x)
  ret void
}

define void @change_acoshf(float %x) {
  %r = call float @acoshf(float %x)
  ret void
}

define void @change_cos(double %x) {
  %r = call double @cos(double %x)
  ret void
}

define void @change_exp(double %x) {
  %r = call double @exp(double %x)
  ret void
}

define void @change_expf(float %x) {
  %r = call float @expf(float %x)
  ret void
}

define void @change_exp2f(float %x) {
  %r = call float @exp2f(float %x)
  ret void
}

define void @change_log1p(double %x) {
  %r = call double @log1p(double %x)
  ret void
}

define void @change_expm1(double %x) {
  %r = call double @expm1(double %x)
  ret void
}

define void @keep_function_with_no_known_domain(double %x) {
  %r = call double @tan(double %x)
  ret void
}

define void @keep_constant() {
  %r = call double @sqrt(double -1.0)
  ret void
}

define void @keep_for_size(double %x) optsize {
  %r = call double @sqrt(double %x)
  ret void
}

define void @keep_exceptions_observed(double %x) strictfp {
  %r = call double @sqrt(double %x) strictfp
  ret void
}

define void @keep_other_function_of_the_name(double %x) {
  %r = call double @sqrt(double %x) nobuiltin
  ret void
}

define void @keep_wrapped(double %x) {
  %bad = fcmp ole double %x, 0.0
  br i1 %bad, label %call, label %end
call:
  %r = call double @sqrt(double %x)
  br label %end
end:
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
