target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@table = global [20 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 15, i32 22, i32 6, i32 13, i32 20, i32 4, i32 11, i32 18, i32 2, i32 9, i32 16, i32 0, i32 7, i32 14, i32 21]
@marks = global [8 x i32] zeroinitializer

define i64 @change_eight(i32 %k) #0 {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <8 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <8 x i32> %0, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <8 x i32>, ptr %3, align 4
  %hit.wide = icmp eq <8 x i32> %x.wide, %1
  %4 = freeze <8 x i1> %hit.wide
  %5 = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> %4)
  br i1 %5, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %6 = add nuw i64 %index, 8
  %7 = icmp eq i64 %6, 8
  br i1 true, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %8 = phi <8 x i1> [ %4, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %9 = shufflevector <8 x i1> %8, <8 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %10 = bitcast <8 x i1> %9 to i8
  %11 = call i8 @llvm.cttz.i8(i8 %10, i1 true)
  %12 = zext i8 %11 to i64
  %13 = add i64 %index.lcssa, %12
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %13, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

define i64 @change_seven(i32 %k) #0 {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <7 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <7 x i32> %0, <7 x i32> poison, <7 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <7 x i32>, ptr %3, align 4
  %hit.wide = icmp eq <7 x i32> %x.wide, %1
  %4 = freeze <7 x i1> %hit.wide
  %5 = call i1 @llvm.vector.reduce.or.v7i1(<7 x i1> %4)
  br i1 %5, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %6 = add nuw i64 %index, 7
  %7 = icmp eq i64 %6, 7
  br i1 true, label %middle.block, label %vector.body, !llvm.loop !3

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %8 = phi <7 x i1> [ %4, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %9 = shufflevector <7 x i1> %8, <7 x i1> poison, <7 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>
  %10 = bitcast <7 x i1> %9 to i7
  %11 = call i7 @llvm.cttz.i7(i7 %10, i1 true)
  %12 = zext i7 %11 to i64
  %13 = add i64 %index.lcssa, %12
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %13, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

; Function Attrs: optsize
define i64 @change_eight_for_size(i32 %k) #1 {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <8 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <8 x i32> %0, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <8 x i32>, ptr %3, align 4
  %hit.wide = icmp eq <8 x i32> %x.wide, %1
  %4 = freeze <8 x i1> %hit.wide
  %5 = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> %4)
  br i1 %5, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %6 = add nuw i64 %index, 8
  %7 = icmp eq i64 %6, 8
  br i1 true, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %8 = phi <8 x i1> [ %4, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %9 = shufflevector <8 x i1> %8, <8 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %10 = bitcast <8 x i1> %9 to i8
  %11 = call i8 @llvm.cttz.i8(i8 %10, i1 true)
  %12 = zext i8 %11 to i64
  %13 = add i64 %index.lcssa, %12
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %13, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

; Function Attrs: optsize
define i64 @keep_seven_for_size(i32 %k) #1 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 7
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_frozen_test(i32 %k) #0 {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <8 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <8 x i32> %0, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <8 x i32>, ptr %3, align 4
  %fixed.wide = freeze <8 x i32> %x.wide
  %hit.wide = icmp eq <8 x i32> %fixed.wide, %1
  %4 = freeze <8 x i1> %hit.wide
  %5 = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> %4)
  br i1 %5, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %6 = add nuw i64 %index, 8
  %7 = icmp eq i64 %6, 8
  br i1 true, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %8 = phi <8 x i1> [ %4, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %9 = shufflevector <8 x i1> %8, <8 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %10 = bitcast <8 x i1> %9 to i8
  %11 = call i8 @llvm.cttz.i8(i8 %10, i1 true)
  %12 = zext i8 %11 to i64
  %13 = add i64 %index.lcssa, %12
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %13, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %fixed = freeze i32 %x
  %hit = icmp eq i32 %fixed, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit, !llvm.loop !6

exit:                                             ; preds = %middle.block, %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ], [ -1, %middle.block ]
  ret i64 %at
}

define i64 @keep_three(i32 %k) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 3
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_too_many_registers(ptr dereferenceable(256) %a, i32 %k) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_partly_readable(ptr dereferenceable(28) %a, i32 %k) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i32 @keep_sum(i32 %k) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %s = phi i32 [ 0, %entry ], [ %sum, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %s, %x
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %result = phi i32 [ %sum, %loop ], [ %sum, %latch ]
  ret i32 %result
}

define i64 @keep_pragma(i32 %k) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define void @keep_just_stored(i32 %k, i64 %n) #0 {
entry:
  br label %round

round:                                            ; preds = %found, %entry
  %r = phi i64 [ 0, %entry ], [ %r.next, %found ]
  br label %loop

loop:                                             ; preds = %latch, %round
  %i = phi i64 [ 0, %round ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %found, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %found

found:                                            ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ 0, %latch ]
  %slot = getelementptr inbounds i32, ptr @table, i64 %at
  store i32 1, ptr %slot
  %r.next = add i64 %r, 1
  %again = icmp ult i64 %r, 3
  br i1 %again, label %round, label %exit

exit:                                             ; preds = %found
  ret void
}

define void @change_store_elsewhere(i32 %k, i64 %n) #0 {
entry:
  br label %round

round:                                            ; preds = %found, %entry
  %r = phi i64 [ 0, %entry ], [ %r.next, %found ]
  br label %vector.ph

vector.ph:                                        ; preds = %round
  %0 = insertelement <8 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <8 x i32> %0, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <8 x i32>, ptr %3, align 4
  %hit.wide = icmp eq <8 x i32> %x.wide, %1
  %4 = freeze <8 x i1> %hit.wide
  %5 = call i1 @llvm.vector.reduce.or.v8i1(<8 x i1> %4)
  br i1 %5, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %6 = add nuw i64 %index, 8
  %7 = icmp eq i64 %6, 8
  br i1 true, label %middle.block, label %vector.body, !llvm.loop !9

middle.block:                                     ; preds = %vector.stay
  br label %found

vector.early:                                     ; preds = %vector.body
  %8 = phi <8 x i1> [ %4, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %9 = shufflevector <8 x i1> %8, <8 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %10 = bitcast <8 x i1> %9 to i8
  %11 = call i8 @llvm.cttz.i8(i8 %10, i1 true)
  %12 = zext i8 %11 to i64
  %13 = add i64 %index.lcssa, %12
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %13, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %found

found:                                            ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ 0, %middle.block ]
  %slot = getelementptr inbounds i32, ptr @marks, i64 %at
  store i32 1, ptr %slot
  %r.next = add i64 %r, 1
  %again = icmp ult i64 %r, 3
  br i1 %again, label %round, label %exit

exit:                                             ; preds = %found
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i7 @llvm.cttz.i7(i7, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.cttz.i8(i8, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v7i1(<7 x i1>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>) #2

attributes #0 = { "target-features"="+avx2" }
attributes #1 = { optsize "target-features"="+avx2" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.full"}
!9 = distinct !{!9, !1, !2}
; @change_eight, loop %loop: loop-short-search: vectorised with 8 lanes, as one test for all its trips
; @change_seven, loop %loop: loop-short-search: vectorised with 7 lanes, as one test for all its trips
; @change_eight_for_size, loop %loop: loop-short-search: vectorised with 8 lanes, as one test for all its trips
; @change_frozen_test, loop %loop: loop-short-search: vectorised with 8 lanes, as one test for all its trips
; @change_store_elsewhere, loop %loop: loop-short-search: vectorised with 8 lanes, as one test for all its trips
