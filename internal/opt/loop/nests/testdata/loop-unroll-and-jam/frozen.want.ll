target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_square(ptr noalias %a, ptr noalias %b) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %35, %nest.exit ]
  %1 = mul i64 %0, %0
  %2 = mul i64 %0, 2
  %3 = add i64 %2, 1
  %4 = insertelement <4 x i64> <i64 0, i64 poison, i64 poison, i64 poison>, i64 %3, i64 1
  %5 = mul i64 %0, 4
  %6 = add i64 %5, 4
  %7 = insertelement <4 x i64> %4, i64 %6, i64 2
  %8 = mul i64 %0, 6
  %9 = add i64 %8, 9
  %10 = insertelement <4 x i64> %7, i64 %9, i64 3
  %11 = insertelement <4 x i64> poison, i64 %1, i64 0
  %12 = shufflevector <4 x i64> %11, <4 x i64> poison, <4 x i32> zeroinitializer
  %13 = add <4 x i64> %12, %10
  %14 = trunc <4 x i64> %13 to <4 x i32>
  %15 = getelementptr i8, ptr %a, i64 %5
  %16 = add i64 %0, 8
  %17 = mul i64 %0, %16
  %18 = add i64 %17, 16
  %19 = add i64 %2, 9
  %20 = insertelement <4 x i64> <i64 0, i64 poison, i64 poison, i64 poison>, i64 %19, i64 1
  %21 = add i64 %5, 20
  %22 = insertelement <4 x i64> %20, i64 %21, i64 2
  %23 = add i64 %8, 33
  %24 = insertelement <4 x i64> %22, i64 %23, i64 3
  %25 = insertelement <4 x i64> poison, i64 %18, i64 0
  %26 = shufflevector <4 x i64> %25, <4 x i64> poison, <4 x i32> zeroinitializer
  %27 = add <4 x i64> %26, %24
  %28 = trunc <4 x i64> %27 to <4 x i32>
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %29 = phi i64 [ 0, %nest.ph1 ], [ %33, %nest.body1 ]
  %30 = mul i64 %29, 32
  %31 = getelementptr i8, ptr %15, i64 %30
  store <4 x i32> %14, ptr %31, align 4
  %32 = getelementptr i8, ptr %31, i64 16
  store <4 x i32> %28, ptr %32, align 4
  %33 = add nuw nsw i64 %29, 1
  %34 = icmp slt i64 %33, 3
  br i1 %34, label %nest.body1, label %nest.exit, !llvm.loop !0

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %35 = add nuw nsw i64 %0, 8
  %36 = icmp slt i64 %35, 1
  br i1 %36, label %nest.body, label %nest.exit1, !llvm.loop !6

nest.exit1:                                       ; preds = %nest.exit, %entry
  %37 = phi i64 [ 0, %entry ], [ %35, %nest.exit ]
  br label %exit.joined

exit.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @keep_after_its_loop(ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner

inner:                                            ; preds = %inner, %outer
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %f = freeze i64 %j
  %v = trunc i64 %f to i32
  %row = mul i64 %j, 8
  %at = add i64 %row, %i
  %p = getelementptr i32, ptr %a, i64 %at
  store i32 %v, ptr %p
  %j.next = add i64 %j, 1
  %more = icmp ult i64 %j.next, 3
  br i1 %more, label %inner, label %latch

latch:                                            ; preds = %inner
  %last = phi i64 [ %f, %inner ]
  %k = add i64 %last, %i
  %q = getelementptr i32, ptr %b, i64 %k
  store i32 1, ptr %q
  %i.next = add i64 %i, 1
  %again = icmp ult i64 %i.next, 8
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %latch
  ret void
}

!0 = distinct !{!0, !1, !2, !3, !4, !5}
!1 = !{!"llvm.loop.interleave.count", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = !{!"llvm.loop.isvectorized", i32 1}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!"llvm.loop.nest.done"}
!6 = distinct !{!6, !3, !4, !5}
; @change_square, loop %outer: loop-unroll-and-jam: vectorised as an outer loop with 4 lanes
; @change_square, loop %inner: loop-unroll-and-jam: vectorised with 4 lanes, one for each of as many trips of %outer
; @change_square, loop %outer: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_square, loop %inner: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %outer, run as one loop
; @keep_after_its_loop, loop %outer: loop-unroll-and-jam: the address of the store to %q is not affine
