target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define void @change_walk(ptr addrspace(3) %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %p = phi ptr addrspace(3) [ %a, %entry ], [ %q, %loop ]
  %x = load i32, ptr addrspace(3) %p
  %q = getelementptr inbounds i8, ptr addrspace(3) %p, i64 4
  %more = icmp ne i32 %x, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  call void @llvm.memset.p3.i64(ptr addrspace(3) %p, i8 1, i64 4, i1 false)
  ret void
}

define amdgpu_kernel void @change_kernel(ptr %a) {
  %1 = addrspacecast ptr %a to ptr addrspace(1)
  store i32 1, ptr addrspace(1) %1
  ret void
}

define void @keep_mixed(ptr addrspace(1) %a, ptr addrspace(3) %b, i1 %c) {
  %x = addrspacecast ptr addrspace(1) %a to ptr
  %y = addrspacecast ptr addrspace(3) %b to ptr
  %p = select i1 %c, ptr %x, ptr %y
  store i32 1, ptr %p
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p3.i64(ptr addrspace(3) writeonly captures(none), i8, i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: write) }
