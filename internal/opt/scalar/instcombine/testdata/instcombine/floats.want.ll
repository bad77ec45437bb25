declare double @log(double)

define float @change_narrow(float %x) {
  %r = fmul float %x, 5.000000e-01
  ret float %r
}

define float @keep_inexact_reciprocal(float %x) {
  %r = fdiv float %x, 3.000000e+00
  ret float %r
}

define i1 @change_whole_numbers(i8 %n) {
  %r = icmp ult i8 %n, 100
  ret i1 %r
}

define double @change_log() {
  ret double 0x3FE62E42FEFA39EF
}

define double @keep_domain_error() {
  %r = call double @log(double -1.000000e+00)
  ret double %r
}
