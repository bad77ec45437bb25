target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_narrowed(ptr %a, i64 %n) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %0 = mul i64 %index, 1
  %1 = getelementptr i8, ptr %a, i64 %0
  %x.wide = load <16 x i8>, ptr %1, align 1
  %2 = getelementptr i8, ptr %1, i64 16
  %x.wide1 = load <16 x i8>, ptr %2, align 1
  %3 = zext <16 x i8> %x.wide to <16 x i16>
  %4 = zext <16 x i8> %x.wide1 to <16 x i16>
  %5 = mul <16 x i16> %3, splat (i16 77)
  %6 = mul <16 x i16> %4, splat (i16 77)
  %7 = lshr <16 x i16> %5, splat (i16 8)
  %8 = lshr <16 x i16> %6, splat (i16 8)
  %9 = trunc <16 x i16> %7 to <16 x i8>
  %10 = trunc <16 x i16> %8 to <16 x i8>
  store <16 x i8> %9, ptr %1, align 1
  %11 = getelementptr i8, ptr %1, i64 16
  store <16 x i8> %10, ptr %11, align 1
  %12 = add nuw i64 %index, 32
  %13 = icmp eq i64 %12, 1024
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  br label %exit

exit:                                             ; preds = %middle.block
  ret void
}

define void @keep_division(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = udiv i32 1000, %x
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_forbidden(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: optsize
define void @keep_small(ptr %a, i64 %n) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

attributes #0 = { optsize }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.vectorize.enable", i1 false}
; @change_narrowed, loop %loop: loop-vectorize: vectorised with 16 lanes, interleaved 2 times
; @keep_division, loop %loop: loop-vectorize: vectors would gain too little: 4 trips are estimated to cost 58 in vectors, where less than 56 would pay, and the dearest part is %y
; @keep_forbidden, loop %loop: loop-vectorize: a pragma forbids it
; @keep_small, loop %loop: loop-vectorize: its trips, or the types that it works on, fill no vector
