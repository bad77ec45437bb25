target triple = "amdgcn-amd-amdhsa"

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
declare i32 @llvm.amdgcn.workgroup.id.x()

; Before code object version 5, the implicit arguments start with the global offsets.
define amdgpu_kernel void @keep_global_offset(ptr addrspace(1) %out) "uniform-work-group-size"="true" {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %offset = load i32, ptr addrspace(4) %hidden
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  %below = icmp ult i32 %id, %offset
  store i1 %below, ptr addrspace(1) %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}
