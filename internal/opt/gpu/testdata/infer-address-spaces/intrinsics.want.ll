target datalayout = "e-p3:32:32-p5:32:32-A5"
target triple = "amdgcn-amd-amdhsa"

declare void @llvm.prefetch.p0(ptr, i32, i32, i32)

declare void @llvm.fake.use(...)

define void @change_prefetch(ptr addrspace(1) %g) {
  call void @llvm.prefetch.p1(ptr addrspace(1) %g, i32 0, i32 3, i32 1)
  call void (...) @llvm.fake.use(ptr addrspace(1) %g)
  ret void
}

define void @change_masked(ptr addrspace(3) %l, <2 x i1> %m) {
  %x = call <2 x i32> @llvm.masked.load.v2i32.p3(ptr addrspace(3) align 4 %l, <2 x i1> %m, <2 x i32> zeroinitializer)
  call void @llvm.masked.store.v2i32.p3(<2 x i32> %x, ptr addrspace(3) align 4 %l, <2 x i1> %m)
  ret void
}

define i8 @change_any_mask_of_global(ptr addrspace(1) %g, i64 %mask) {
  %q = call ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1) %g, i64 %mask)
  %x = load i8, ptr addrspace(1) %q
  ret i8 %x
}

define i8 @change_aligning_mask(ptr addrspace(3) %l) {
  %q = call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) %l, i32 -16)
  %x = load i8, ptr addrspace(3) %q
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
  %p = inttoptr i64 %n to ptr addrspace(1)
  store i32 0, ptr addrspace(1) %p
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr captures(none), <2 x i1>, <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr captures(none), <2 x i1>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x i32> @llvm.masked.load.v2i32.p3(ptr addrspace(3) captures(none), <2 x i1>, <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v2i32.p3(<2 x i32>, ptr addrspace(3) captures(none), <2 x i1>) #1

declare void @llvm.prefetch.p1(ptr addrspace(1), i32, i32, i32)

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(1) @llvm.ptrmask.p1.i64(ptr addrspace(1), i64) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3), i32) #2

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
