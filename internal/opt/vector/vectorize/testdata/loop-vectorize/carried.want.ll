target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_previous(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i32> [ <i32 poison, i32 poison, i32 poison, i32 7>, %vector.ph ], [ %x.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = shufflevector <4 x i32> %4, <4 x i32> %x.wide, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %d.wide = sub <4 x i32> %x.wide, %7
  %8 = getelementptr i8, ptr %b, i64 %5
  store <4 x i32> %d.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 4
  %10 = icmp eq i64 %9, %3
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %x.wide.lcssa = phi <4 x i32> [ %x.wide, %vector.body ]
  %11 = extractelement <4 x i32> %x.wide.lcssa, i64 3
  %12 = icmp eq i64 %0, %3
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %before.resume = phi i32 [ 7, %entry ], [ %11, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %before = phi i32 [ %before.resume, %scalar.ph ], [ %x, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %d = sub i32 %x, %before
  store i32 %d, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_loaded_later(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i32> [ <i32 poison, i32 poison, i32 poison, i32 7>, %vector.ph ], [ %x.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = shufflevector <4 x i32> %4, <4 x i32> %x.wide, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %8 = getelementptr i8, ptr %b, i64 %5
  store <4 x i32> %7, ptr %8, align 4
  %9 = add nuw i64 %index, 4
  %10 = icmp eq i64 %9, %3
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %x.wide.lcssa = phi <4 x i32> [ %x.wide, %vector.body ]
  %11 = extractelement <4 x i32> %x.wide.lcssa, i64 3
  %12 = icmp eq i64 %0, %3
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %before.resume = phi i32 [ 7, %entry ], [ %11, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %before = phi i32 [ %before.resume, %scalar.ph ], [ %x, %loop ]
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %before, ptr %q
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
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
; @change_previous, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_loaded_later, loop %loop: loop-vectorize: vectorised with 4 lanes, with its accesses reordered
