target triple = "amdgcn-amd-amdhsa"

define i32 @change_elements(i32 %i, i32 %j, i1 %c) {
entry:
  %a = alloca [4 x i32], addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %a, i8 0, i32 16, i1 false)
  br i1 %c, label %set, label %get
set:
  %p = getelementptr inbounds [4 x i32], ptr addrspace(5) %a, i32 0, i32 %i
  store i32 7, ptr addrspace(5) %p
  br label %get
get:
  %q = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %j
  %x = load i32, ptr addrspace(5) %q
  ret i32 %x
}

define i32 @keep_bytes(i32 %i, i32 %j, i1 %c) {
entry:
  %a = alloca [4 x i32], addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %a, i8 0, i32 16, i1 false)
  br i1 %c, label %set, label %get
set:
  %p = getelementptr inbounds [4 x i32], ptr addrspace(5) %a, i32 0, i32 %i
  store i8 7, ptr addrspace(5) %p
  br label %get
get:
  %q = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %j
  %x = load i32, ptr addrspace(5) %q
  ret i32 %x
}
