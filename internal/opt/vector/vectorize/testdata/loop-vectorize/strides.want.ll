target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_reversed(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = shl i64 %n, 2
  %3 = getelementptr i8, ptr %a, i64 %2
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %0, 4
  %5 = sub i64 %0, %4
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %6 = mul i64 %index, -4
  %7 = getelementptr i8, ptr %3, i64 %6
  %8 = getelementptr i8, ptr %7, i64 -12
  %x.wide = load <4 x i32>, ptr %8, align 4
  %9 = shufflevector <4 x i32> %x.wide, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %10 = mul i64 %index, 4
  %11 = getelementptr i8, ptr %b, i64 %10
  store <4 x i32> %9, ptr %11, align 4
  %12 = add nuw i64 %index, 4
  %13 = icmp eq i64 %12, %5
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %14 = icmp eq i64 %0, %5
  br i1 %14, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %5, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %j = sub i64 %n, %i
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_pairs(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %4 = mul i64 %index, 8
  %5 = getelementptr i8, ptr %a, i64 %4
  %6 = load <8 x i32>, ptr %5, align 4
  %7 = shufflevector <8 x i32> %6, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %8 = shufflevector <8 x i32> %6, <8 x i32> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %9 = shufflevector <4 x i32> %8, <4 x i32> %7, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %10 = shufflevector <8 x i32> %9, <8 x i32> poison, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  store <8 x i32> %10, ptr %5, align 4
  %11 = add nuw i64 %index, 4
  %12 = icmp eq i64 %11, %3
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %13 = icmp eq i64 %0, %3
  br i1 %13, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i32], ptr %a, i64 %i
  %x = load i32, ptr %p
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  %y = load i32, ptr %p1
  store i32 %y, ptr %p
  store i32 %x, ptr %p1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_gap(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = icmp uge i64 %1, 4
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %1, 4
  %4 = sub i64 %1, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %5 = mul i64 %index, 8
  %6 = getelementptr i8, ptr %a, i64 %5
  %7 = load <8 x i32>, ptr %6, align 4
  %8 = shufflevector <8 x i32> %7, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %9 = mul i64 %index, 4
  %10 = getelementptr i8, ptr %b, i64 %9
  store <4 x i32> %8, ptr %10, align 4
  %11 = add nuw i64 %index, 4
  %12 = icmp eq i64 %11, %4
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i32], ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %loop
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
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
; @change_reversed, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_pairs, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_gap, loop %loop: loop-vectorize: vectorised with 4 lanes
