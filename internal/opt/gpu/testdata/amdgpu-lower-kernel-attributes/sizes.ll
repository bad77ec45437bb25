target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @change_size(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %args = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %p = getelementptr i8, ptr addrspace(4) %args, i64 14
  %x = load i16, ptr addrspace(4) %p
  store i16 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @change_last_group(ptr addrspace(1) %out) "uniform-work-group-size"="true" {
  %args = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %p = getelementptr i8, ptr addrspace(4) %args, i64 18
  %x = load i16, ptr addrspace(4) %p
  store i16 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @keep_unstated(ptr addrspace(1) %out) "uniform-work-group-size"="true" {
  %args = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %p = getelementptr i8, ptr addrspace(4) %args, i64 14
  %x = load i16, ptr addrspace(4) %p
  store i16 %x, ptr addrspace(1) %out
  ret void
}

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()

!0 = !{i32 64, i32 2, i32 1}
