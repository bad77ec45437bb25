define i32 @change_cancel(i32 %a, i32 %b, i32 %i) {
  %1 = add i32 %a, %b
  %r = add i32 %1, 7
  ret i32 %r
}

define i32 @change_factor(i32 %a, i32 %b, i32 %x) {
  %1 = sub i32 %a, %b
  %r = mul i32 %1, %x
  ret i32 %r
}

define float @keep_strict_floats(float %x) {
  %a = fadd float %x, 1.000000e+00
  %r = fadd float %a, 2.000000e+00
  ret float %r
}
