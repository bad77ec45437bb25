target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @change_size(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %args = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %p = getelementptr i8, ptr addrspace(4) %args, i64 14
  store i16 2, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @change_last_group(ptr addrspace(1) %out) #0 {
  %args = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %p = getelementptr i8, ptr addrspace(4) %args, i64 18
  store i16 0, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @keep_unstated(ptr addrspace(1) %out) #0 {
  %args = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %p = getelementptr i8, ptr addrspace(4) %args, i64 14
  %x = load i16, ptr addrspace(4) %p
  store i16 %x, ptr addrspace(1) %out
  ret void
}

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()

attributes #0 = { "uniform-work-group-size"="true" }

!0 = !{i32 64, i32 2, i32 1}
