target datalayout = "e-p3:32:32-p5:32:32-A5"
target triple = "amdgcn-amd-amdhsa"

declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
declare void @llvm.fake.use(...)

define void @change_prefetch(ptr addrspace(1) %g) {
  %p = addrspacecast ptr addrspace(1) %g to ptr
  call void @llvm.prefetch.p0(ptr %p, i32 0, i32 3, i32 1)
  call void (...) @llvm.fake.use(ptr %p)
  ret void
}

define void @change_masked(ptr addrspace(3) %l, <2 x i1> %m) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %x = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 %p, <2 x i1> %m, <2 x i32> zeroinitializer)
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %x, ptr align 4 %p, <2 x i1> %m)
  ret void
}

define i8 @change_any_mask_of_global(ptr addrspace(1) %g, i64 %mask) {
  %p = addrspacecast ptr addrspace(1) %g to ptr
  %q = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %mask)
  %x = load i8, ptr %q
  ret i8 %x
}

define i8 @change_aligning_mask(ptr addrspace(3) %l) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %q = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -16)
  %x = load i8, ptr %q
  ret i8 %x
}

define i8 @keep_mask_of_window(ptr addrspace(3) %l, i64 %mask) {
  %p = addrspacecast ptr addrspace(3) %l to ptr
  %q = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %mask)
  %x = load i8, ptr %q
  ret i8 %x
}

define void @change_through_integer(ptr addrspace(1) %g) {
  %n = ptrtoint ptr addrspace(1) %g to i64
  %p = inttoptr i64 %n to ptr
  store i32 0, ptr %p
  ret void
}

define void @keep_offset_in_window(ptr addrspace(3) %l) {
  %n = ptrtoint ptr addrspace(3) %l to i64
  %p = inttoptr i64 %n to ptr
  store i32 0, ptr %p
  ret void
}

define void @keep_narrow_integer(ptr addrspace(1) %g) {
  %n = ptrtoint ptr addrspace(1) %g to i32
  %p = inttoptr i32 %n to ptr
  store i32 0, ptr %p
  ret void
}
