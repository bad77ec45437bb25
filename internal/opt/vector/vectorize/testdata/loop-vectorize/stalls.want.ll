target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @keep_odd_distance(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q.i = add i64 %i, 5
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_even_distance(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 2
  %2 = getelementptr i8, ptr %a, i64 24
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 2
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <2 x i32>, ptr %6, align 4
  %y.wide = add <2 x i32> %x.wide, splat (i32 1)
  %7 = getelementptr i8, ptr %2, i64 %5
  store <2 x i32> %y.wide, ptr %7, align 4
  %8 = add nuw i64 %index, 2
  %9 = icmp eq i64 %8, %4
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %10 = icmp eq i64 %0, %4
  br i1 %10, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q.i = add i64 %i, 6
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_long_distance(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  %2 = getelementptr i8, ptr %a, i64 132
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 8
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <4 x i32>, ptr %7, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 1)
  %y.wide1 = add <4 x i32> %x.wide1, splat (i32 1)
  %8 = getelementptr i8, ptr %2, i64 %5
  store <4 x i32> %y.wide, ptr %8, align 4
  %9 = getelementptr i8, ptr %8, i64 16
  store <4 x i32> %y.wide1, ptr %9, align 4
  %10 = add nuw i64 %index, 8
  %11 = icmp eq i64 %10, %4
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %12 = icmp eq i64 %0, %4
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q.i = add i64 %i, 33
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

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
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
; @keep_odd_distance, loop %loop: loop-vectorize: %x touches what the store to %q touched 5 trips before, so each vector would wait for two stores
; @change_even_distance, loop %loop: loop-vectorize: vectorised with 2 lanes
; @change_long_distance, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times
