; passes: early-cse<memssa>,gvn,dse,loop-mssa(licm)
target triple = "amdgcn-amd-amdhsa"

declare void @llvm.amdgcn.s.barrier() convergent nocallback nounwind willreturn
declare void @alone() nosync nounwind willreturn

define amdgpu_kernel void @keep_restrict_across_fence(ptr addrspace(1) %out, ptr addrspace(3) noalias %l) {
  store i32 1, ptr addrspace(3) %l
  fence syncscope("workgroup") acq_rel
  %x = load i32, ptr addrspace(3) %l
  store i32 %x, ptr addrspace(1) %out
  store i32 2, ptr addrspace(3) %l
  ret void
}

define amdgpu_kernel void @keep_scoped_across_barrier(ptr addrspace(3) %l) {
  store i32 1, ptr addrspace(3) %l, !alias.scope !0
  call void @llvm.amdgcn.s.barrier(), !noalias !0
  store i32 2, ptr addrspace(3) %l, !alias.scope !0
  ret void
}

define amdgpu_kernel void @keep_restrict_in_loop(ptr addrspace(1) noalias %g) {
entry:
  br label %loop
loop:
  %x = load i32, ptr addrspace(1) %g
  %y = add i32 %x, 1
  store i32 %y, ptr addrspace(1) %g
  call void @llvm.amdgcn.s.barrier()
  %again = icmp ult i32 %y, 9
  br i1 %again, label %loop, label %done
done:
  ret void
}

define i32 @change_private_across_barrier(ptr addrspace(5) noalias %p) {
  store i32 1, ptr addrspace(5) %p
  call void @llvm.amdgcn.s.barrier()
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define i32 @change_restrict_across_nosync(ptr addrspace(3) noalias %l) {
  store i32 1, ptr addrspace(3) %l
  call void @alone()
  %x = load i32, ptr addrspace(3) %l
  ret i32 %x
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
