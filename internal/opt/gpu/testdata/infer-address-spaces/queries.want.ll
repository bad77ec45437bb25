target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

declare i1 @llvm.amdgcn.is.shared(ptr)

define i1 @change_global_is_not_shared(ptr addrspace(1) %g) {
  ret i1 false
}

define i1 @change_shared_unless_null(ptr addrspace(3) %l, i1 %c) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %q = select i1 %c, ptr %p, ptr null
  %is = icmp ne ptr %q, null
  ret i1 %is
}

define i1 @keep_stray(ptr addrspace(3) %l, i64 %i) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %q = getelementptr i8, ptr %p, i64 %i
  %is = call i1 @llvm.amdgcn.is.shared(ptr %q)
  ret i1 %is
}

define i64 @change_size(ptr addrspace(3) %l) {
  %n = call i64 @llvm.objectsize.i64.p3(ptr addrspace(3) %l, i1 true, i1 false, i1 false)
  ret i64 %n
}

declare i1 @llvm.amdgcn.is.private(ptr)

define i32 @change_only_below_assumption(ptr %p, i1 %c) {
entry:
  br i1 %c, label %shared, label %any

shared:                                           ; preds = %entry
  %is = call i1 @llvm.amdgcn.is.shared(ptr %p)
  call void @llvm.assume(i1 %is)
  %0 = addrspacecast ptr %p to ptr addrspace(3)
  %q = getelementptr inbounds i8, ptr addrspace(3) %0, i64 4
  store i32 1, ptr addrspace(3) %q
  br label %any

any:                                              ; preds = %shared, %entry
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @change_in_neither_window(ptr %p) {
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %private = call i1 @llvm.amdgcn.is.private(ptr %p)
  %either = or i1 %shared, %private
  %neither = xor i1 %either, true
  call void @llvm.assume(i1 %neither)
  %1 = addrspacecast ptr %p to ptr addrspace(1)
  %x = load i32, ptr addrspace(1) %1
  ret i32 %x
}

define i32 @keep_perhaps_private(ptr %p) {
  %shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  %other = xor i1 %shared, true
  call void @llvm.assume(i1 %other)
  %x = load i32, ptr %p
  ret i32 %x
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p3(ptr addrspace(3), i1 immarg, i1 immarg, i1 immarg) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
