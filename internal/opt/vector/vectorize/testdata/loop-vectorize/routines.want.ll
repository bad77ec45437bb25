target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

define void @change_wide_counter(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
  %4 = trunc i64 %index to i32
  %5 = mul i32 %4, 4
  %6 = getelementptr i8, ptr %a, i32 %5
  store <2 x i32> splat (i32 1), ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i32 8
  store <2 x i32> splat (i32 1), ptr %7, align 4
  %8 = getelementptr i8, ptr %6, i32 16
  store <2 x i32> splat (i32 1), ptr %8, align 4
  %9 = getelementptr i8, ptr %6, i32 24
  store <2 x i32> splat (i32 1), ptr %9, align 4
  %10 = add nuw i64 %index, 8
  %11 = icmp eq i64 %10, %3
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %12 = icmp eq i64 %0, %3
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %index1 = trunc i64 %i to i32
  %p = getelementptr inbounds i32, ptr %a, i32 %index1
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
