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

declare i1 @llvm.amdgcn.is.private(ptr)

define i32 @change_only_below_assumption(ptr %p, i1 %c) {
entry:
  br i1 %c, label %shared, label %any
shared:
  %is = call i1 @llvm.amdgcn.is.shared(ptr %p)
  call void @llvm.assume(i1 %is)
  %q = getelementptr inbounds i8, ptr %p, i64 4
  store i32 1, ptr %q
  br label %any
any:
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @change_in_neither_window(ptr %p) {
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %private = call i1 @llvm.amdgcn.is.private(ptr %p)
  %either = or i1 %shared, %private
  %neither = xor i1 %either, true
  call void @llvm.assume(i1 %neither)
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @keep_perhaps_private(ptr %p) {
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %other = xor i1 %shared, true
  call void @llvm.assume(i1 %other)
  %x = load i32, ptr %p
  ret i32 %x
}
