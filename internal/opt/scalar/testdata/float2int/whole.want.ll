define i16 @change_exact(i8 %x) {
  %1 = zext i8 %x to i32
  %2 = mul i32 %1, 3
  %r = trunc i32 %2 to i16
  ret i16 %r
}

define i32 @keep_rounds(i32 %x) {
  %f = sitofp i32 %x to float
  %g = fadd float %f, 1.000000e+00
  %r = fptosi float %g to i32
  ret i32 %r
}
