define i32 @change_cancel(i32 %a, i32 %b, i32 %i) {
  %s1 = add i32 %i, %a
  %s2 = add i32 %s1, 3
  %d = sub i32 %b, %i
  %s3 = add i32 %s2, %d
  %r = add i32 %s3, 4
  ret i32 %r
}

define i32 @change_factor(i32 %a, i32 %b, i32 %x) {
  %ax = mul i32 %a, %x
  %bx = mul i32 %x, %b
  %r = sub i32 %ax, %bx
  ret i32 %r
}

define float @keep_strict_floats(float %x) {
  %a = fadd float %x, 1.0
  %r = fadd float %a, 2.0
  ret float %r
}
