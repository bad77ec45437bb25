target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_stored_anyway(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %entry1, label %scalar.ph1

entry1:                                           ; preds = %entry
  %2 = icmp uge i64 %0, 32
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %3 = urem i64 %0, 32
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %15, %vector.body ]
  %5 = mul i64 %index, 1
  %6 = getelementptr i8, ptr %b, i64 %5
  %x.wide = load <16 x i8>, ptr %6, align 1
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <16 x i8>, ptr %7, align 1
  %8 = getelementptr i8, ptr %a, i64 %5
  store <16 x i8> splat (i8 1), ptr %8, align 1
  %9 = getelementptr i8, ptr %8, i64 16
  store <16 x i8> splat (i8 1), ptr %9, align 1
  %10 = load <16 x i8>, ptr %8, align 1
  %neg.wide = icmp slt <16 x i8> %x.wide, zeroinitializer
  %neg.wide1 = icmp slt <16 x i8> %x.wide1, zeroinitializer
  %11 = select <16 x i1> %neg.wide, <16 x i8> %x.wide, <16 x i8> %10
  store <16 x i8> %11, ptr %8, align 1
  %12 = getelementptr i8, ptr %8, i64 16
  %13 = load <16 x i8>, ptr %12, align 1
  %14 = select <16 x i1> %neg.wide1, <16 x i8> %x.wide1, <16 x i8> %13
  store <16 x i8> %14, ptr %12, align 1
  %15 = add nuw i64 %index, 32
  %16 = icmp eq i64 %15, %4
  br i1 %16, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %17 = icmp eq i64 %0, %4
  br i1 %17, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %18 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %19 = sub i64 %0, %18
  %20 = icmp uge i64 %19, 8
  br i1 %20, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %21 = urem i64 %0, 8
  %22 = sub i64 %0, %21
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %18, %vector.ph1 ], [ %28, %vector.body1 ]
  %23 = mul i64 %index1, 1
  %24 = getelementptr i8, ptr %b, i64 %23
  %x.wide2 = load <8 x i8>, ptr %24, align 1
  %25 = getelementptr i8, ptr %a, i64 %23
  store <8 x i8> splat (i8 1), ptr %25, align 1
  %26 = load <8 x i8>, ptr %25, align 1
  %neg.wide2 = icmp slt <8 x i8> %x.wide2, zeroinitializer
  %27 = select <8 x i1> %neg.wide2, <8 x i8> %x.wide2, <8 x i8> %26
  store <8 x i8> %27, ptr %25, align 1
  %28 = add nuw i64 %index1, 8
  %29 = icmp eq i64 %28, %22
  br i1 %29, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %30 = icmp eq i64 %0, %22
  br i1 %30, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %22, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %latch
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %latch ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %q = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %q
  %neg = icmp slt i8 %x, 0
  br i1 %neg, label %then, label %latch

then:                                             ; preds = %loop
  store i8 %x, ptr %q
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !4

exit:                                             ; preds = %middle.block1, %middle.block, %latch
  ret void
}

define void @keep_only_loaded(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %q = getelementptr inbounds i8, ptr %a, i64 %i
  %old = load i8, ptr %q
  %neg = icmp slt i8 %x, 0
  br i1 %neg, label %then, label %latch

then:                                             ; preds = %loop
  store i8 %x, ptr %q
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: sanitize_memory
define void @keep_sanitized(ptr noalias %a, ptr noalias %b, i64 %n) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %neg = icmp slt i8 %x, 0
  %q = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 1, ptr %q
  br i1 %neg, label %then, label %latch

then:                                             ; preds = %loop
  store i8 %x, ptr %q
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { sanitize_memory }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
; @change_stored_anyway, loop %loop: loop-vectorize: vectorised with 16 lanes, interleaved 2 times, then 8 lanes
; @keep_only_loaded, loop %loop: loop-vectorize: vectors would gain too little: 16 trips are estimated to cost 85 in vectors, where less than 64 would pay, and the dearest part is the store to %q
; @keep_sanitized, loop %loop: loop-vectorize: vectors would gain too little: 16 trips are estimated to cost 86 in vectors, where less than 64 would pay, and the dearest part is the store to %q
