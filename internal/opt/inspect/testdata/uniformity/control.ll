; passes: print<uniformity>
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @keep(i32 %n, ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %id, %n
  br i1 %low, label %then, label %join
then:
  br label %join
join:
  %which = phi i32 [ 1, %then ], [ 2, %entry ]
  br label %loop
loop:
  %i = phi i32 [ 0, %join ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %id
  br i1 %more, label %loop, label %exit
exit:
  %late = add i32 %next, 1
  %same = add i32 %n, 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
