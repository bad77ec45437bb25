target triple = "amdgcn-amd-amdhsa"

declare void @llvm.amdgcn.s.barrier() convergent

define amdgpu_kernel void @change_first_load(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  %p = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @change_after_local_store(ptr addrspace(1) %table, ptr addrspace(1) %g, ptr addrspace(3) %l) {
  store i32 0, ptr addrspace(3) %l
  %p = load ptr, ptr addrspace(1) %table
  store i32 1, ptr %p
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
loop:
  %p = load ptr, ptr addrspace(1) %table
  %again = load i1, ptr %p
  store ptr %f, ptr addrspace(1) %table
  br i1 %again, label %loop, label %done
done:
  ret void
}

define amdgpu_kernel void @keep_from_local_memory(ptr addrspace(3) %l) {
  %f = addrspacecast ptr addrspace(3) %l to ptr
  store ptr %f, ptr addrspace(3) %l
  %p = load ptr, ptr addrspace(3) %l
  store i32 1, ptr %p
  ret void
}
