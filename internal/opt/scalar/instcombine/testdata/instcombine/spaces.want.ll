target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@table = addrspace(4) constant [4 x i32] [i32 3, i32 1, i32 4, i32 1], align 4

declare void @read(ptr addrspace(5) readonly captures(none))

define i32 @change_copy_of_constant(i32 %i) {
  %1 = sext i32 %i to i64
  %p = getelementptr inbounds i32, ptr addrspace(4) @table, i64 %1
  %x = load i32, ptr addrspace(4) %p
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

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p5.p4.i32(ptr addrspace(5) noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i32, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
