target triple = "amdgcn-amd-amdhsa"

; The offset is 2^32 + 4 or 2^32, which in private memory is 4 or 0.
define i32 @change_index_that_wraps(i1 %c) {
  %a = alloca [4 x i32], addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %a, i8 0, i32 16, i1 false)
  %i = select i1 %c, i32 1073741825, i32 1073741824
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 7, ptr addrspace(5) %p
  %x = load i32, ptr addrspace(5) %a
  ret i32 %x
}
