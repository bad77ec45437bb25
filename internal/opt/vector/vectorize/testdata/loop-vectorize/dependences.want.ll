target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_checked(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = ptrtoint ptr %b to i64
  %1 = ptrtoint ptr %a to i64
  %2 = sub i64 %0, %1
  %3 = add i64 %2, -1
  %4 = icmp uge i64 %3, 15
  %5 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %6 = icmp uge i64 %5, 4
  %7 = select i1 %6, i1 %4, i1 false
  br i1 %7, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %8 = urem i64 %5, 4
  %9 = sub i64 %5, %8
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %13, %vector.body ]
  %10 = mul i64 %index, 4
  %11 = getelementptr i8, ptr %a, i64 %10
  %x.wide = load <4 x i32>, ptr %11, align 4
  %12 = getelementptr i8, ptr %b, i64 %10
  store <4 x i32> %x.wide, ptr %12, align 4
  %13 = add nuw i64 %index, 4
  %14 = icmp eq i64 %13, %9
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %15 = icmp eq i64 %5, %9
  br i1 %15, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %9, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_two_lanes(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 2
  %2 = getelementptr i8, ptr %a, i64 8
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
  %7 = getelementptr i8, ptr %2, i64 %5
  store <2 x i32> %x.wide, ptr %7, align 4
  %8 = add nuw i64 %index, 2
  %9 = icmp eq i64 %8, %4
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %10 = icmp eq i64 %0, %4
  br i1 %10, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 8
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @keep_next_trip(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_scattered(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr i32, ptr %b, i32 %x
  store i32 0, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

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
; @change_checked, loop %loop: loop-vectorize: vectorised with 4 lanes, behind a run-time check for overlap
; @change_two_lanes, loop %loop: loop-vectorize: vectorised with 2 lanes
; @keep_next_trip, loop %loop: loop-vectorize: %x touches what the store to %q touched on the trip before
; @keep_scattered, loop %loop: loop-vectorize: the store to %q may touch the same memory as %x, and its address does not move by equal steps, so that cannot be checked; if they never overlap, a noalias (restrict) parameter would say so
