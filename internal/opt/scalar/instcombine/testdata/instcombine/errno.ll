declare double @pow(double, double)

define double @keep_square_that_may_overflow(double noundef %x) {
  %y = call double @pow(double %x, double 2.0)
  ret double %y
}

define double @change_square_without_errno(double noundef %x) {
  %y = call double @pow(double %x, double 2.0) memory(none) nounwind willreturn
  ret double %y
}

define double @change_square_of_float(float noundef %f) {
  %x = fpext float %f to double
  %y = call double @pow(double %x, double 2.0)
  ret double %y
}
