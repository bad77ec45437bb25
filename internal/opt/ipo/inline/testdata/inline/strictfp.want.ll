define double @half(double %x) {
  %r = fmul double %x, 5.000000e-01
  ret double %r
}

define i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}

; Function Attrs: strictfp
define i32 @strict(i32 %x) #0 {
  ret i32 %x
}

; Function Attrs: strictfp
define double @keep_arithmetic_unconstrained(double %x) #0 {
  %r = call double @half(double %x) #0
  ret double %r
}

define i32 @keep_caller_ordinary(i32 %x) {
  %r = call i32 @strict(i32 %x)
  ret i32 %r
}

; Function Attrs: strictfp
define i32 @change_integers(i32 %x) #0 {
  %r = shl i32 %x, 1
  ret i32 %r
}

attributes #0 = { strictfp }
