declare double @pow(double, double)

define double @keep_square_that_may_overflow(double noundef %x) {
  %y = call double @pow(double %x, double 2.000000e+00)
  ret double %y
}

define double @change_square_without_errno(double noundef %x) {
  %y = fmul double %x, %x
  ret double %y
}

define double @change_square_of_float(float noundef %f) {
  %x = fpext float %f to double
  %y = fmul double %x, %x
  ret double %y
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.pow.f64(double, double) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
