target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @narrow() "target-features"="+wavefrontsize32" {
  call void @change_own()
  call void @keep_shared()
  ret void
}

define amdgpu_kernel void @wide() "target-features"="+wavefrontsize64" {
  call void @keep_shared()
  ret void
}

define internal void @change_own() {
  ret void
}

define internal void @keep_shared() {
  ret void
}
