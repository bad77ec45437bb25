target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_narrow(ptr noalias %a, i8 %j, i8 %count) #0 {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  %0 = add i64 %trips, 1
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = trunc i64 %k to i32
  %5 = insertelement <8 x i32> poison, i32 %4, i64 0
  %6 = shufflevector <8 x i32> %5, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <8 x i32> [ <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>, %vector.ph ], [ %11, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %test.wide = icmp eq <8 x i32> %i.wide, %6
  %x.wide = select <8 x i1> %test.wide, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %7 = mul i64 %index, 4
  %8 = getelementptr i8, ptr %a, i64 %7
  store <8 x i32> %x.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %3
  %11 = add <8 x i32> %i.wide, splat (i32 8)
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %12 = icmp eq i64 %0, %3
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  %t.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %t = phi i64 [ %t.resume, %scalar.ph ], [ %next, %loop ]
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %i.next, %loop ]
  %test = icmp eq i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_narrow_unsigned(ptr noalias %a, i8 %j, i8 %count) #0 {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  %0 = add i64 %trips, 1
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = trunc i64 %k to i32
  %5 = insertelement <8 x i32> poison, i32 %4, i64 0
  %6 = shufflevector <8 x i32> %5, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <8 x i32> [ <i32 -9, i32 -8, i32 -7, i32 -6, i32 -5, i32 -4, i32 -3, i32 -2>, %vector.ph ], [ %11, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %test.wide = icmp ult <8 x i32> %i.wide, %6
  %x.wide = select <8 x i1> %test.wide, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %7 = mul i64 %index, 4
  %8 = getelementptr i8, ptr %a, i64 %7
  store <8 x i32> %x.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %3
  %11 = add <8 x i32> %i.wide, splat (i32 8)
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %12 = add i64 -9, %3
  %13 = icmp eq i64 %0, %3
  br i1 %13, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ -9, %entry ], [ %12, %middle.block ]
  %t.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %t = phi i64 [ %t.resume, %scalar.ph ], [ %next, %loop ]
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %i.next, %loop ]
  %test = icmp ult i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_counter_does_not_fit(ptr noalias %a, i8 %j, i8 %count) #0 {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  %0 = add i64 %trips, 1
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = insertelement <8 x i64> poison, i64 %k, i64 0
  %5 = shufflevector <8 x i64> %4, <8 x i64> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <8 x i64> [ <i64 2147483645, i64 2147483646, i64 2147483647, i64 2147483648, i64 2147483649, i64 2147483650, i64 2147483651, i64 2147483652>, %vector.ph ], [ %10, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %test.wide = icmp slt <8 x i64> %i.wide, %5
  %x.wide = select <8 x i1> %test.wide, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  store <8 x i32> %x.wide, ptr %7, align 4
  %8 = add nuw i64 %index, 8
  %9 = icmp eq i64 %8, %3
  %10 = add <8 x i64> %i.wide, splat (i64 8)
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %11 = add i64 2147483645, %3
  %12 = icmp eq i64 %0, %3
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 2147483645, %entry ], [ %11, %middle.block ]
  %t.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %t = phi i64 [ %t.resume, %scalar.ph ], [ %next, %loop ]
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %i.next, %loop ]
  %test = icmp slt i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_invariant_does_not_fit(ptr noalias %a, i32 %j, i8 %count) #0 {
entry:
  %k = zext i32 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  %0 = add i64 %trips, 1
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = insertelement <8 x i64> poison, i64 %k, i64 0
  %5 = shufflevector <8 x i64> %4, <8 x i64> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <8 x i64> [ <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>, %vector.ph ], [ %10, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %test.wide = icmp slt <8 x i64> %i.wide, %5
  %x.wide = select <8 x i1> %test.wide, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  store <8 x i32> %x.wide, ptr %7, align 4
  %8 = add nuw i64 %index, 8
  %9 = icmp eq i64 %8, %3
  %10 = add <8 x i64> %i.wide, splat (i64 8)
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  %t.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %t = phi i64 [ %t.resume, %scalar.ph ], [ %next, %loop ]
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %i.next, %loop ]
  %test = icmp slt i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_wide_data(ptr noalias %a, i8 %j, i8 %count) #0 {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 63
  %trips = zext i8 %few to i64
  %0 = add i64 %trips, 1
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = insertelement <8 x i64> poison, i64 %k, i64 0
  %5 = shufflevector <8 x i64> %4, <8 x i64> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <8 x i64> [ <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>, %vector.ph ], [ %10, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %test.wide = icmp eq <8 x i64> %i.wide, %5
  %x.wide = select <8 x i1> %test.wide, <8 x i64> splat (i64 1), <8 x i64> splat (i64 5)
  %6 = mul i64 %index, 8
  %7 = getelementptr i8, ptr %a, i64 %6
  store <8 x i64> %x.wide, ptr %7, align 8
  %8 = add nuw i64 %index, 8
  %9 = icmp eq i64 %8, %3
  %10 = add <8 x i64> %i.wide, splat (i64 8)
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  %t.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %t = phi i64 [ %t.resume, %scalar.ph ], [ %next, %loop ]
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %i.next, %loop ]
  %test = icmp eq i64 %i, %k
  %x = select i1 %test, i64 1, i64 5
  %p = getelementptr inbounds i64, ptr %a, i64 %t
  store i64 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit, !llvm.loop !11

exit:                                             ; preds = %middle.block, %loop
  ret void
}

attributes #0 = { "target-features"="+avx2" }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1, !2}
!9 = distinct !{!9, !1, !2}
!10 = distinct !{!10, !1, !2}
!11 = distinct !{!11, !1, !2}
; @change_narrow, loop %loop: loop-vectorize: vectorised with 8 lanes
; @change_narrow_unsigned, loop %loop: loop-vectorize: vectorised with 8 lanes
; @change_counter_does_not_fit, loop %loop: loop-vectorize: vectorised with 8 lanes
; @change_invariant_does_not_fit, loop %loop: loop-vectorize: vectorised with 8 lanes
; @change_wide_data, loop %loop: loop-vectorize: vectorised with 8 lanes
