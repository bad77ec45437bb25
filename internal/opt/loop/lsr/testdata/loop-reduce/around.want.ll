target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @change_max(ptr %a, i64 %m) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store volatile i64 %i, ptr %a
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %m
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_shadow(ptr %a) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %x = phi float [ 9.000000e+00, %entry ], [ %x.next, %loop ]
  %i = phi i32 [ 9, %entry ], [ %next, %loop ]
  store volatile float %x, ptr %a
  %next = add nsw i32 %i, -1
  %more = icmp ne i32 %next, 0
  %x.next = fadd float %x, -1.000000e+00
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_inexact(ptr %a) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 16777300, %entry ], [ %next, %loop ]
  %x = sitofp i32 %i to float
  store volatile float %x, ptr %a
  %next = add nsw i32 %i, -1
  %more = icmp ne i32 %next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
