target triple = "amdgcn-amd-amdhsa"

define float @change_square(float %x) {
  %r = call float @_Z3powff(float %x, float 2.0)
  ret float %r
}

define float @keep_root_of_minus_zero(float %x) {
  %r = call float @_Z3powff(float %x, float 0.5)
  ret float %r
}

define float @change_both(float %x) {
  %s = call float @_Z3sinf(float %x)
  %c = call float @_Z3cosf(float %x)
  %r = fadd float %s, %c
  ret float %r
}

declare float @_Z3powff(float, float)
declare float @_Z3sinf(float)
declare float @_Z3cosf(float)
