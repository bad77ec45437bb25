target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define float @change_square(float %x) {
  %x.fr = freeze float %x
  %r = fmul float %x.fr, %x.fr
  ret float %r
}

define float @keep_root_of_minus_zero(float %x) {
  %r = call float @_Z3powff(float %x, float 5.000000e-01)
  ret float %r
}

define float @change_both(float %x) {
  %1 = alloca float, align 4, addrspace(5)
  %s = call float @_Z6sincosfPU3AS5f(float %x, ptr addrspace(5) %1)
  %c = load float, ptr addrspace(5) %1, align 4
  %r = fadd float %s, %c
  ret float %r
}

declare float @_Z3powff(float, float)

declare float @_Z3sinf(float)

declare float @_Z3cosf(float)

declare float @_Z6sincosfPU3AS5f(float, ptr addrspace(5))
