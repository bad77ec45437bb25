define i16 @change_exact(i8 %x) {
  %f = uitofp i8 %x to float
  %g = fmul float %f, 3.0
  %r = fptoui float %g to i16
  ret i16 %r
}

define i32 @keep_rounds(i32 %x) {
  %f = sitofp i32 %x to float
  %g = fadd float %f, 1.0
  %r = fptosi float %g to i32
  ret i32 %r
}
