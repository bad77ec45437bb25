define double @half(double %x) {
  %r = fmul double %x, 0.5
  ret double %r
}

define i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

define i32 @strict(i32 %x) strictfp {
  ret i32 %x
}

define double @keep_arithmetic_unconstrained(double %x) strictfp {
  %r = call double @half(double %x) strictfp
  ret double %r
}

define i32 @keep_caller_ordinary(i32 %x) {
  %r = call i32 @strict(i32 %x)
  ret i32 %r
}

define i32 @change_integers(i32 %x) strictfp {
  %r = call i32 @twice(i32 %x) strictfp
  ret i32 %r
}
