target triple = "amdgcn-amd-amdhsa"

@table = addrspace(4) constant [4 x i32] [i32 3, i32 1, i32 4, i32 1], align 4

declare void @read(ptr addrspace(5) readonly captures(none))

define i32 @change_copy_of_constant(i32 %i) {
  %a = alloca [4 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i32(ptr addrspace(5) %a, ptr addrspace(4) @table, i32 16, i1 false)
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define i32 @keep_copy_index_may_wrap(i32 %i) {
  %a = alloca [4 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i32(ptr addrspace(5) %a, ptr addrspace(4) @table, i32 16, i1 false)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define i32 @keep_copy_passed_on(i32 %i) {
  %a = alloca [4 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i32(ptr addrspace(5) %a, ptr addrspace(4) @table, i32 16, i1 false)
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %i
  call void @read(ptr addrspace(5) %p)
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

define i32 @keep_private_index_in_bounds(i32 %i) {
  %a = alloca [4 x i32], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p4.i32(ptr addrspace(5) %a, ptr addrspace(4) @table, i32 16, i1 false)
  store i32 %i, ptr addrspace(5) %a
  %j = add i32 %i, 1
  %p = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %j
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}
