target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent nocallback nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #0

; Function Attrs: nosync nounwind willreturn
declare void @alone() #1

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

loop:                                             ; preds = %loop, %entry
  %x = load i32, ptr addrspace(1) %g
  %y = add i32 %x, 1
  store i32 %y, ptr addrspace(1) %g
  call void @llvm.amdgcn.s.barrier()
  %again = icmp ult i32 %y, 9
  br i1 %again, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define i32 @change_private_across_barrier(ptr addrspace(5) noalias %p) {
  store i32 1, ptr addrspace(5) %p
  call void @llvm.amdgcn.s.barrier()
  ret i32 1
}

define i32 @change_restrict_across_nosync(ptr addrspace(3) noalias %l) {
  store i32 1, ptr addrspace(3) %l
  call void @alone()
  ret i32 1
}

attributes #0 = { convergent nocallback nounwind willreturn }
attributes #1 = { nosync nounwind willreturn }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
