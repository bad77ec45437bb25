target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@shared = addrspace(3) global [4 x i32] poison

define i1 @change_global(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %i) {
  %less = icmp slt ptr addrspace(1) %a, %b
  ret i1 %less
}

define i1 @change_one_object(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %y = getelementptr inbounds i8, ptr addrspace(3) %a, i32 %i
  %less = icmp ult ptr addrspace(3) %a, %y
  ret i1 %less
}

define i1 @keep_either_may_be_null(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = addrspacecast ptr addrspace(3) %b to ptr
  %less = icmp ult ptr %x, %y
  ret i1 %less
}

define i1 @keep_one_may_be_null(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = addrspacecast ptr addrspace(3) @shared to ptr
  %less = icmp ult ptr %x, %y
  ret i1 %less
}

define i1 @keep_null(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = select i1 false, ptr %x, ptr null
  %less = icmp ugt ptr %x, %y
  ret i1 %less
}

define i1 @keep_signed(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = getelementptr inbounds i8, ptr %x, i32 %i
  %less = icmp slt ptr %x, %y
  ret i1 %less
}

define i1 @keep_stray(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = getelementptr i8, ptr %x, i32 %i
  %less = icmp ult ptr %x, %y
  ret i1 %less
}
