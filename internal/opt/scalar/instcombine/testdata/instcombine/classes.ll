define i1 @change_nan(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 3)
  ret i1 %r
}

define i1 @change_number(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 1020)
  ret i1 %r
}

define i1 @change_infinite(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 516)
  ret i1 %r
}

define i1 @change_finite(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 504)
  ret i1 %r
}

define i1 @change_not_finite(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 519)
  ret i1 %r
}

define i1 @change_minus_infinity(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 4)
  ret i1 %r
}

define i1 @change_not_plus_infinity(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 511)
  ret i1 %r
}

define i1 @change_none(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 0)
  ret i1 %r
}

define i1 @change_any(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 1023)
  ret i1 %r
}

define i1 @keep_quiet_nan(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 2)
  ret i1 %r
}

define i1 @keep_normal(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 264)
  ret i1 %r
}

define i1 @keep_strict(double %x) strictfp {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 3) strictfp
  ret i1 %r
}
