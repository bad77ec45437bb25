target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @keep(i32 %n, ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %low = icmp ult i32 %id, %n
  br i1 %low, label %then, label %join

then:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %then, %entry
  %which = phi i32 [ 1, %then ], [ 2, %entry ]
  br label %loop

loop:                                             ; preds = %loop, %join
  %i = phi i32 [ 0, %join ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %id
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %late = add i32 %next, 1
  %same = add i32 %n, 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
; UniformityInfo for function 'keep':
;              i32 %n
;              ptr addrspace(1) %out
; BLOCK entry
;   DIVERGENT: %id = call i32 @llvm.amdgcn.workitem.id.x()
;   DIVERGENT: %low = icmp ult i32 %id, %n
;   DIVERGENT: br i1 %low, label %then, label %join
; BLOCK then
;              br label %join
; BLOCK join
;   DIVERGENT: %which = phi i32 [ 1, %then ], [ 2, %entry ]
;              br label %loop
; BLOCK loop
;              %i = phi i32 [ 0, %join ], [ %next, %loop ]
;              %next = add i32 %i, 1
;   DIVERGENT: %more = icmp ult i32 %next, %id
;   DIVERGENT: br i1 %more, label %loop, label %exit
; BLOCK exit
;   DIVERGENT: %late = add i32 %next, 1
;              %same = add i32 %n, 1
;              ret void
