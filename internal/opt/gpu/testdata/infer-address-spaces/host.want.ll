target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent
declare void @llvm.amdgcn.s.barrier() #0

define amdgpu_kernel void @change_first_load(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %p = load ptr, ptr addrspace(1) %table
  %1 = addrspacecast ptr %p to ptr addrspace(1)
  store i32 1, ptr addrspace(1) %1
  ret void
}

define amdgpu_kernel void @change_after_local_store(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  store i32 0, ptr addrspace(3) %l
  %p = load ptr, ptr addrspace(1) %table
  %1 = addrspacecast ptr %p to ptr addrspace(1)
  store i32 1, ptr addrspace(1) %1
  ret void
}

define amdgpu_kernel void @keep_after_global_store(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  store ptr %f, ptr addrspace(1) %g
  %p = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @keep_after_barrier(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  call void @llvm.amdgcn.s.barrier()
  %p = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @keep_after_acquire(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %flag = load atomic i32, ptr addrspace(1) %g acquire, align 4
  %p = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %p
  ret void
}

define void @keep_outside_a_kernel(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %p = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @keep_written_on_an_earlier_trip(ptr addrspace(1) %table, ptr addrspace(3) %l) {
entry:
  %f = addrspacecast ptr addrspace(3) %l to ptr
  br label %loop

loop:                                             ; preds = %loop, %entry
  %p = load ptr, ptr addrspace(1) %table
  %again = load i1, ptr %p
  store ptr %f, ptr addrspace(1) %table
  br i1 %again, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define amdgpu_kernel void @keep_from_local_memory(ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  store ptr %f, ptr addrspace(3) %l
  %p = load ptr, ptr addrspace(3) %l
  store i32 1, ptr %p
  ret void
}

attributes #0 = { convergent }
