target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-linux-gnu"

define void @change_scalable(ptr %a, i64 %n) #0 {
entry:
  %vscale = call i64 @llvm.vscale.i64()
  %size = shl i64 %vscale, 4
  %both = shl i64 %vscale, 5
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %lsr.iv1 = phi ptr [ %a, %entry ], [ %lsr.iv.next1, %loop ]
  %x = load <vscale x 4 x i32>, ptr %lsr.iv1
  %0 = getelementptr i8, ptr %lsr.iv1, i64 %size
  store <vscale x 4 x i32> %x, ptr %0
  %lsr.iv.next = add i64 %lsr.iv, -1
  %lsr.iv.next1 = getelementptr i8, ptr %lsr.iv1, i64 %both
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.vscale.i64() #1

attributes #0 = { "target-features"="+sve" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
