target triple = "amdgcn-amd-amdhsa"

define void @change_walk(ptr addrspace(3) %a, i64 %n) {
entry:
  %flat = addrspacecast ptr addrspace(3) %a to ptr
  br label %loop
loop:
  %p = phi ptr [ %flat, %entry ], [ %q, %loop ]
  %x = load i32, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %more = icmp ne i32 %x, 0
  br i1 %more, label %loop, label %exit
exit:
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}

define amdgpu_kernel void @change_kernel(ptr %a) {
  store i32 1, ptr %a
  ret void
}

define void @keep_mixed(ptr addrspace(1) %a, ptr addrspace(3) %b, i1 %c) {
  %x = addrspacecast ptr addrspace(1) %a to ptr
  %y = addrspacecast ptr addrspace(3) %b to ptr
  %p = select i1 %c, ptr %x, ptr %y
  store i32 1, ptr %p
  ret void
}
