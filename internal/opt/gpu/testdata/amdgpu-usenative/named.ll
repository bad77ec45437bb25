; flags: -amdgpu-use-native=sin
target triple = "amdgcn-amd-amdhsa"

define float @change_sine(float %x) {
  %r = call float @_Z3sinf(float %x)
  ret float %r
}

define float @keep_cosine(float %x) {
  %r = call float @_Z3cosf(float %x)
  ret float %r
}

declare float @_Z3powff(float, float)
declare float @_Z3sinf(float)
declare float @_Z3cosf(float)
