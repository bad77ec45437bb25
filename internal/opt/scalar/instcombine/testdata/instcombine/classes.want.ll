define i1 @change_nan(double %x) {
  %r = fcmp uno double %x, 0.000000e+00
  ret i1 %r
}

define i1 @change_number(double %x) {
  %r = fcmp ord double %x, 0.000000e+00
  ret i1 %r
}

define i1 @change_infinite(double %x) {
  %1 = call double @llvm.fabs.f64(double %x)
  %r = fcmp oeq double %1, 0x7FF0000000000000
  ret i1 %r
}

define i1 @change_finite(double %x) {
  %1 = call double @llvm.fabs.f64(double %x)
  %r = fcmp one double %1, 0x7FF0000000000000
  ret i1 %r
}

define i1 @change_not_finite(double %x) {
  %1 = call double @llvm.fabs.f64(double %x)
  %r = fcmp ueq double %1, 0x7FF0000000000000
  ret i1 %r
}

define i1 @change_minus_infinity(double %x) {
  %r = fcmp oeq double %x, 0xFFF0000000000000
  ret i1 %r
}

define i1 @change_not_plus_infinity(double %x) {
  %r = fcmp une double %x, 0x7FF0000000000000
  ret i1 %r
}

define i1 @change_none(double %x) {
  ret i1 false
}

define i1 @change_any(double %x) {
  ret i1 true
}

define i1 @keep_quiet_nan(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 2)
  ret i1 %r
}

define i1 @keep_normal(double %x) {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 264)
  ret i1 %r
}

; Function Attrs: strictfp
define i1 @keep_strict(double %x) #0 {
  %r = call i1 @llvm.is.fpclass.f64(double %x, i32 3) #0
  ret i1 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

attributes #0 = { strictfp }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
