declare double @log(double)

define float @change_narrow(float %x) {
  %wide = fpext float %x to double
  %half = fdiv double %wide, 2.0
  %r = fptrunc double %half to float
  ret float %r
}

define float @keep_inexact_reciprocal(float %x) {
  %r = fdiv float %x, 3.0
  ret float %r
}

define i1 @change_whole_numbers(i8 %n) {
  %x = uitofp i8 %n to float
  %r = fcmp olt float %x, 100.0
  ret i1 %r
}

define double @change_log() {
  %r = call double @log(double 2.0)
  ret double %r
}

define double @keep_domain_error() {
  %r = call double @log(double -1.0)
  ret double %r
}
