target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define i32 @change_elements(i32 %i, i32 %j, i1 %c) {
entry:
  %a = freeze <4 x i32> poison
  br i1 %c, label %set, label %get

set:                                              ; preds = %entry
  %0 = insertelement <4 x i32> zeroinitializer, i32 7, i32 %i
  br label %get

get:                                              ; preds = %set, %entry
  %a1 = phi <4 x i32> [ zeroinitializer, %entry ], [ %0, %set ]
  %1 = extractelement <4 x i32> %a1, i32 %j
  ret i32 %1
}

define i32 @keep_bytes(i32 %i, i32 %j, i1 %c) {
entry:
  %a = alloca [4 x i32], addrspace(5)
  call void @llvm.memset.p5.i32(ptr addrspace(5) %a, i8 0, i32 16, i1 false)
  br i1 %c, label %set, label %get

set:                                              ; preds = %entry
  %p = getelementptr inbounds [4 x i32], ptr addrspace(5) %a, i32 0, i32 %i
  store i8 7, ptr addrspace(5) %p
  br label %get

get:                                              ; preds = %set, %entry
  %q = getelementptr inbounds i32, ptr addrspace(5) %a, i32 %j
  %x = load i32, ptr addrspace(5) %q
  ret i32 %x
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p5.i32(ptr addrspace(5) writeonly captures(none), i8, i32, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: write) }
