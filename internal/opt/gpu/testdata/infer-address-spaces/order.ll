target triple = "amdgcn-amd-amdhsa"

@shared = addrspace(3) global [4 x i32] poison

define i1 @change_global(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(1) %a to ptr
  %y = addrspacecast ptr addrspace(1) %b to ptr
  %less = icmp slt ptr %x, %y
  ret i1 %less
}

define i1 @change_one_object(ptr addrspace(3) %a, ptr addrspace(3) %b, i32 %i) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = getelementptr inbounds i8, ptr %x, i32 %i
  %less = icmp ult ptr %x, %y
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
