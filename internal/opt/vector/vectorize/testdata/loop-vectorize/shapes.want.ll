target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_with_a_narrower_loop_for_the_rest(ptr %a, i64 %n, i1 %up) {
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
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %5 = mul i64 %index, 1
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <16 x i8>, ptr %6, align 1
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <16 x i8>, ptr %7, align 1
  %y.wide = add <16 x i8> %x.wide, splat (i8 3)
  %y.wide1 = add <16 x i8> %x.wide1, splat (i8 3)
  %z.wide = select i1 %up, <16 x i8> %y.wide, <16 x i8> %x.wide
  %z.wide1 = select i1 %up, <16 x i8> %y.wide1, <16 x i8> %x.wide1
  store <16 x i8> %z.wide, ptr %6, align 1
  %8 = getelementptr i8, ptr %6, i64 16
  store <16 x i8> %z.wide1, ptr %8, align 1
  %9 = add nuw i64 %index, 32
  %10 = icmp eq i64 %9, %4
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %4
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %12 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %13 = sub i64 %0, %12
  %14 = icmp uge i64 %13, 8
  br i1 %14, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %15 = urem i64 %0, 8
  %16 = sub i64 %0, %15
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %12, %vector.ph1 ], [ %19, %vector.body1 ]
  %17 = mul i64 %index1, 1
  %18 = getelementptr i8, ptr %a, i64 %17
  %x.wide2 = load <8 x i8>, ptr %18, align 1
  %y.wide2 = add <8 x i8> %x.wide2, splat (i8 3)
  %z.wide2 = select i1 %up, <8 x i8> %y.wide2, <8 x i8> %x.wide2
  store <8 x i8> %z.wide2, ptr %18, align 1
  %19 = add nuw i64 %index1, 8
  %20 = icmp eq i64 %19, %16
  br i1 %20, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %21 = icmp eq i64 %0, %16
  br i1 %21, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %16, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %p
  %y = add i8 %x, 3
  %z = select i1 %up, i8 %y, i8 %x
  store i8 %z, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !4

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  ret void
}

define i8 @change_with_a_constant_rest(ptr %a) {
entry:
  br label %entry1

entry1:                                           ; preds = %entry
  br label %vector.ph

vector.ph:                                        ; preds = %entry1
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %acc.wide = phi <16 x i8> [ <i8 1, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>, %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %2, %vector.body ]
  %0 = mul i64 %index, 1
  %1 = getelementptr i8, ptr %a, i64 %0
  %x.wide = load <16 x i8>, ptr %1, align 1
  %r.wide = xor <16 x i8> %acc.wide, %x.wide
  %2 = add nuw i64 %index, 16
  %3 = icmp eq i64 %2, 32
  br i1 %3, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <16 x i8> [ %r.wide, %vector.body ]
  %4 = call i8 @llvm.vector.reduce.xor.v16i8(<16 x i8> %r.wide.lcssa)
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %5 = phi i64 [ 32, %middle.block ]
  %acc.resume = phi i8 [ %4, %middle.block ]
  %i.resume = phi i64 [ 32, %middle.block ]
  %6 = sub i64 45, %5
  %7 = icmp uge i64 %6, 4
  br i1 %7, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %8 = insertelement <4 x i8> zeroinitializer, i8 %acc.resume, i64 0
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %acc.wide1 = phi <4 x i8> [ %8, %vector.ph1 ], [ %r.wide1, %vector.body1 ]
  %index1 = phi i64 [ %5, %vector.ph1 ], [ %11, %vector.body1 ]
  %9 = mul i64 %index1, 1
  %10 = getelementptr i8, ptr %a, i64 %9
  %x.wide1 = load <4 x i8>, ptr %10, align 1
  %r.wide1 = xor <4 x i8> %acc.wide1, %x.wide1
  %11 = add nuw i64 %index1, 4
  %12 = icmp eq i64 %11, 44
  br i1 %12, label %middle.block1, label %vector.body1, !llvm.loop !6

middle.block1:                                    ; preds = %vector.body1
  %r.wide.lcssa1 = phi <4 x i8> [ %r.wide1, %vector.body1 ]
  %13 = call i8 @llvm.vector.reduce.xor.v4i8(<4 x i8> %r.wide.lcssa1)
  br label %scalar.ph1

scalar.ph1:                                       ; preds = %middle.block1, %scalar.ph
  %acc.resume1 = phi i8 [ %acc.resume, %scalar.ph ], [ %13, %middle.block1 ]
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ 44, %middle.block1 ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %acc = phi i8 [ %acc.resume1, %scalar.ph1 ], [ %r, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %p
  %r = xor i8 %acc, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 45
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %loop
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i32 @keep_rows_for_the_straight_line_vectoriser(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 0, %entry ], [ %s3, %loop ]
  %row = getelementptr inbounds [64 x i8], ptr %a, i64 %i
  %p0 = getelementptr inbounds i8, ptr %row, i64 0
  %x0 = load i8, ptr %p0
  %w0 = zext i8 %x0 to i32
  %m0 = mul i32 %w0, %w0
  %s0 = add i32 %m0, %acc
  %p1 = getelementptr inbounds i8, ptr %row, i64 1
  %x1 = load i8, ptr %p1
  %w1 = zext i8 %x1 to i32
  %m1 = mul i32 %w1, %w1
  %s1 = add i32 %m1, %s0
  %p2 = getelementptr inbounds i8, ptr %row, i64 2
  %x2 = load i8, ptr %p2
  %w2 = zext i8 %x2 to i32
  %m2 = mul i32 %w2, %w2
  %s2 = add i32 %m2, %s1
  %p3 = getelementptr inbounds i8, ptr %row, i64 3
  %x3 = load i8, ptr %p3
  %w3 = zext i8 %x3 to i32
  %m3 = mul i32 %w3, %w3
  %s3 = add i32 %m3, %s2
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %s3, %loop ]
  ret i32 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.vector.reduce.xor.v16i8(<16 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.vector.reduce.xor.v4i8(<4 x i8>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
; @change_with_a_narrower_loop_for_the_rest, loop %loop: loop-vectorize: vectorised with 16 lanes, interleaved 2 times, then 8 lanes
; @change_with_a_constant_rest, loop %loop: loop-vectorize: vectorised with 16 lanes, then 4 lanes
; @keep_rows_for_the_straight_line_vectoriser, loop %loop: loop-vectorize: vectors would gain too little: 4 trips are estimated to cost 66 in vectors, where less than 16 would pay, and the dearest part is %x3
