target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_with_a_narrower_loop_for_the_rest(ptr %a, i64 %n, i1 %up) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 32
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 32
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %4 = mul i64 %index, 1
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <16 x i8>, ptr %5, align 1
  %6 = getelementptr i8, ptr %5, i64 16
  %x.wide1 = load <16 x i8>, ptr %6, align 1
  %y.wide = add <16 x i8> %x.wide, splat (i8 3)
  %y.wide1 = add <16 x i8> %x.wide1, splat (i8 3)
  %z.wide = select i1 %up, <16 x i8> %y.wide, <16 x i8> %x.wide
  %z.wide1 = select i1 %up, <16 x i8> %y.wide1, <16 x i8> %x.wide1
  store <16 x i8> %z.wide, ptr %5, align 1
  %7 = getelementptr i8, ptr %5, i64 16
  store <16 x i8> %z.wide1, ptr %7, align 1
  %8 = add nuw i64 %index, 32
  %9 = icmp eq i64 %8, %3
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %10 = icmp eq i64 %0, %3
  br i1 %10, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  %11 = add i64 %i.resume, 1
  %12 = call i64 @llvm.umax.i64(i64 %n, i64 %11)
  %13 = sub i64 %12, %i.resume
  %14 = icmp uge i64 %13, 8
  %15 = getelementptr i8, ptr %a, i64 %i.resume
  br i1 %14, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %16 = urem i64 %13, 8
  %17 = sub i64 %13, %16
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ 0, %vector.ph1 ], [ %20, %vector.body1 ]
  %18 = mul i64 %index1, 1
  %19 = getelementptr i8, ptr %15, i64 %18
  %x.wide2 = load <8 x i8>, ptr %19, align 1
  %y.wide2 = add <8 x i8> %x.wide2, splat (i8 3)
  %z.wide2 = select i1 %up, <8 x i8> %y.wide2, <8 x i8> %x.wide2
  store <8 x i8> %z.wide2, ptr %19, align 1
  %20 = add nuw i64 %index1, 8
  %21 = icmp eq i64 %20, %17
  br i1 %21, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %22 = add i64 %i.resume, %17
  %23 = icmp eq i64 %13, %17
  br i1 %23, label %exit.loopexit, label %scalar.ph1

scalar.ph1:                                       ; preds = %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %22, %middle.block1 ]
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
  br i1 %more, label %loop, label %exit.loopexit, !llvm.loop !4

exit.loopexit:                                    ; preds = %middle.block1, %loop
  br label %exit

exit:                                             ; preds = %exit.loopexit, %middle.block
  ret void
}

define i8 @change_with_a_constant_rest(ptr %a) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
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
  %acc.resume = phi i8 [ %4, %middle.block ]
  %i.resume = phi i64 [ 32, %middle.block ]
  %5 = getelementptr i8, ptr %a, i64 32
  br label %vector.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %6 = insertelement <4 x i8> zeroinitializer, i8 %acc.resume, i64 0
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %acc.wide1 = phi <4 x i8> [ %6, %vector.ph1 ], [ %r.wide1, %vector.body1 ]
  %index1 = phi i64 [ 0, %vector.ph1 ], [ %9, %vector.body1 ]
  %7 = mul i64 %index1, 1
  %8 = getelementptr i8, ptr %5, i64 %7
  %x.wide1 = load <4 x i8>, ptr %8, align 1
  %r.wide1 = xor <4 x i8> %acc.wide1, %x.wide1
  %9 = add nuw i64 %index1, 4
  %10 = icmp eq i64 %9, 12
  br i1 %10, label %middle.block1, label %vector.body1, !llvm.loop !6

middle.block1:                                    ; preds = %vector.body1
  %r.wide.lcssa1 = phi <4 x i8> [ %r.wide1, %vector.body1 ]
  %11 = call i8 @llvm.vector.reduce.xor.v4i8(<4 x i8> %r.wide.lcssa1)
  br label %scalar.ph1

scalar.ph1:                                       ; preds = %middle.block1
  %acc.resume1 = phi i8 [ %11, %middle.block1 ]
  %i.resume1 = phi i64 [ 44, %middle.block1 ]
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
; @change_with_a_narrower_loop_for_the_rest, loop %loop: loop-vectorize: vectorised with 16 lanes, interleaved 2 times
; @change_with_a_constant_rest, loop %loop: loop-vectorize: vectorised with 16 lanes, interleaved 1 times
; @keep_rows_for_the_straight_line_vectoriser, loop %loop: loop-vectorize: 4 trips cost 66 in vectors and 28 as they are; the dearest part is %x3
