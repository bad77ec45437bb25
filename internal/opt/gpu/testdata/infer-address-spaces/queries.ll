target triple = "amdgcn-amd-amdhsa"

declare i1 @llvm.amdgcn.is.shared(ptr)

define i1 @change_global_is_not_shared(ptr addrspace(1) %g) {
  %p = addrspacecast ptr addrspace(1) %g to ptr
  %is = call i1 @llvm.amdgcn.is.shared(ptr %p)
  ret i1 %is
}

define i1 @change_shared_unless_null(ptr addrspace(3) %l, i1 %c) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %q = select i1 %c, ptr %p, ptr null
  %is = call i1 @llvm.amdgcn.is.shared(ptr %q)
  ret i1 %is
}

define i1 @keep_stray(ptr addrspace(3) %l, i64 %i) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %q = getelementptr i8, ptr %p, i64 %i
  %is = call i1 @llvm.amdgcn.is.shared(ptr %q)
  ret i1 %is
}

define i64 @change_size(ptr addrspace(3) %l) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %n = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 false)
  ret i64 %n
}
