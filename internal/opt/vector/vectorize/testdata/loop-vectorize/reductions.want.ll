target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_sum(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %acc.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %r.wide1, %vector.body ]
  %acc.wide1 = phi <4 x i32> [ <i32 5, i32 0, i32 0, i32 0>, %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %7, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %6 = getelementptr i8, ptr %5, i64 16
  %x.wide1 = load <4 x i32>, ptr %6, align 4
  %r.wide = sub <4 x i32> %acc.wide1, %x.wide
  %r.wide1 = sub <4 x i32> %acc.wide, %x.wide1
  %7 = add nuw i64 %index, 8
  %8 = icmp eq i64 %7, %3
  br i1 %8, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <4 x i32> [ %r.wide1, %vector.body ]
  %r.wide.lcssa1 = phi <4 x i32> [ %r.wide, %vector.body ]
  %9 = add <4 x i32> %r.wide.lcssa1, %r.wide.lcssa
  %10 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %9)
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %10, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = sub nsw i32 %acc, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  %r.lcssa = phi i32 [ %r, %loop ], [ %10, %middle.block ]
  ret i32 %r.lcssa
}

define i32 @change_max(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %acc.wide = phi <4 x i32> [ splat (i32 5), %vector.ph ], [ %r.wide1, %vector.body ]
  %acc.wide1 = phi <4 x i32> [ splat (i32 5), %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %7, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %6 = getelementptr i8, ptr %5, i64 16
  %x.wide1 = load <4 x i32>, ptr %6, align 4
  %r.wide = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %acc.wide1, <4 x i32> %x.wide)
  %r.wide1 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %acc.wide, <4 x i32> %x.wide1)
  %7 = add nuw i64 %index, 8
  %8 = icmp eq i64 %7, %3
  br i1 %8, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <4 x i32> [ %r.wide1, %vector.body ]
  %r.wide.lcssa1 = phi <4 x i32> [ %r.wide, %vector.body ]
  %9 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %r.wide.lcssa1, <4 x i32> %r.wide.lcssa)
  %10 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %9)
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %10, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = call i32 @llvm.smax.i32(i32 %acc, i32 %x)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  %r.lcssa = phi i32 [ %r, %loop ], [ %10, %middle.block ]
  ret i32 %r.lcssa
}

define i32 @change_any(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %acc.wide = phi <4 x i32> [ splat (i32 5), %vector.ph ], [ %r.wide1, %vector.body ]
  %acc.wide1 = phi <4 x i32> [ splat (i32 5), %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %7, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %6 = getelementptr i8, ptr %5, i64 16
  %x.wide1 = load <4 x i32>, ptr %6, align 4
  %zero.wide = icmp eq <4 x i32> %x.wide, zeroinitializer
  %zero.wide1 = icmp eq <4 x i32> %x.wide1, zeroinitializer
  %r.wide = select <4 x i1> %zero.wide, <4 x i32> splat (i32 9), <4 x i32> %acc.wide1
  %r.wide1 = select <4 x i1> %zero.wide1, <4 x i32> splat (i32 9), <4 x i32> %acc.wide
  %7 = add nuw i64 %index, 8
  %8 = icmp eq i64 %7, %3
  br i1 %8, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <4 x i32> [ %r.wide1, %vector.body ]
  %r.wide.lcssa1 = phi <4 x i32> [ %r.wide, %vector.body ]
  %9 = icmp ne <4 x i32> %r.wide.lcssa1, splat (i32 5)
  %10 = freeze <4 x i1> %9
  %11 = icmp ne <4 x i32> %r.wide.lcssa, splat (i32 5)
  %12 = freeze <4 x i1> %11
  %13 = or <4 x i1> %10, %12
  %14 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %13)
  %15 = select i1 %14, i32 9, i32 5
  %16 = icmp eq i64 %0, %3
  br i1 %16, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %15, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %zero = icmp eq i32 %x, 0
  %r = select i1 %zero, i32 9, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  %r.lcssa = phi i32 [ %r, %loop ], [ %15, %middle.block ]
  ret i32 %r.lcssa
}

define i32 @hash_is_no_reduction(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %16, %vector.body ]
  %5 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %14, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  %x.wide = load <4 x i32>, ptr %7, align 4
  %8 = getelementptr i8, ptr %7, i64 16
  %x.wide1 = load <4 x i32>, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %3
  %11 = add <4 x i32> zeroinitializer, %x.wide
  %12 = add <4 x i32> zeroinitializer, %x.wide1
  %13 = mul <4 x i32> %5, splat (i32 -1807454463)
  %14 = add <4 x i32> %13, %11
  %15 = mul <4 x i32> %4, splat (i32 -1807454463)
  %16 = add <4 x i32> %15, %12
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %17 = phi <4 x i32> [ %16, %vector.body ]
  %18 = phi <4 x i32> [ %14, %vector.body ]
  %19 = mul <4 x i32> %18, splat (i32 923521)
  %20 = add <4 x i32> %19, %17
  %21 = mul <4 x i32> %20, <i32 29791, i32 961, i32 31, i32 1>
  %22 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %21)
  %23 = icmp eq i64 %0, %3
  br i1 %23, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %22, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %m = mul i32 %acc, 31
  %r = add i32 %m, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  %r.lcssa = phi i32 [ %r, %loop ], [ %22, %middle.block ]
  ret i32 %r.lcssa
}

define float @float_order_matters(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi float [ 0.000000e+00, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load float, ptr %p
  %r = fadd float %acc, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r.lcssa = phi float [ %r, %loop ]
  ret float %r.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1, !2}
!9 = distinct !{!9, !1}
; @change_sum, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times
; @change_max, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times
; @change_any, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times
; @hash_is_no_reduction, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence
; @float_order_matters, loop %loop: loop-vectorize: %acc is a floating-point sum, which lanes would regroup and so round otherwise; the flag reassoc on its operations would allow that
