define void @change_poison_step(ptr %a, i32 %step) {
entry:
  %0 = freeze i32 %step
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %1 = insertelement <4 x i32> poison, i32 %0, i64 0
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> zeroinitializer
  %3 = mul <4 x i32> <i32 0, i32 1, i32 2, i32 3>, %2
  %4 = add <4 x i32> splat (i32 5), %3
  %5 = mul i32 4, %0
  %6 = insertelement <4 x i32> poison, i32 %5, i64 0
  %7 = shufflevector <4 x i32> %6, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %x.wide = phi <4 x i32> [ %4, %vector.ph ], [ %12, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  store <4 x i32> %x.wide, ptr %9, align 4
  %10 = add nuw i64 %index, 4
  %11 = icmp eq i64 %10, 8
  %12 = add <4 x i32> %x.wide, %7
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %13 = mul i32 8, %0
  %14 = add i32 5, %13
  br label %exit

exit:                                             ; preds = %middle.block
  ret void
}

define i32 @change_choice_on_poison() {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %2, %vector.body ]
  %found.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %found.next.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %0, %vector.body ]
  %before.wide = sub nuw <4 x i32> %i.wide, splat (i32 1)
  %hit.wide = icmp eq <4 x i32> %before.wide, splat (i32 6)
  %found.next.wide = select <4 x i1> %hit.wide, <4 x i32> splat (i32 9), <4 x i32> %found.wide
  %0 = add nuw i64 %index, 4
  %1 = icmp eq i64 %0, 8
  %2 = add <4 x i32> %i.wide, splat (i32 4)
  br i1 %1, label %middle.block, label %vector.body, !llvm.loop !3

middle.block:                                     ; preds = %vector.body
  %found.next.wide.lcssa = phi <4 x i32> [ %found.next.wide, %vector.body ]
  %3 = icmp ne <4 x i32> %found.next.wide.lcssa, zeroinitializer
  %4 = freeze <4 x i1> %3
  %5 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %4)
  %6 = select i1 %5, i32 9, i32 0
  br label %exit

exit:                                             ; preds = %middle.block
  %found.next.lcssa = phi i32 [ %6, %middle.block ]
  ret i32 %found.next.lcssa
}

define ptr @change_choice_of_pointers(ptr %a, ptr %start, ptr %chosen) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %0 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %9, %vector.body ]
  %1 = phi <4 x i32> [ splat (i32 4), %vector.ph ], [ %6, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %4, %vector.body ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr %a, i64 %2
  %x.wide = load <4 x i32>, ptr %3, align 4
  %4 = add nuw i64 %index, 4
  %5 = icmp eq i64 %4, 8
  %6 = add <4 x i32> %1, splat (i32 4)
  %hit.wide = icmp eq <4 x i32> %x.wide, zeroinitializer
  %7 = freeze <4 x i1> %hit.wide
  %8 = select <4 x i1> %7, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %9 = select <4 x i1> %8, <4 x i32> %1, <4 x i32> %0
  br i1 %5, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %10 = phi <4 x i32> [ %9, %vector.body ]
  %11 = add <4 x i32> %10, <i32 0, i32 1, i32 2, i32 3>
  %12 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %11)
  %13 = icmp uge i32 %12, 4
  %14 = sub i32 %12, 4
  %15 = zext i32 %14 to i64
  %16 = select i1 %13, ptr %chosen, ptr %start
  br label %exit

exit:                                             ; preds = %middle.block
  %result = phi ptr [ %16, %middle.block ]
  ret ptr %result
}

define float @change_sign_of_zero(ptr %a) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %0 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %11, %vector.body ]
  %1 = phi <4 x i32> [ splat (i32 4), %vector.ph ], [ %10, %vector.body ]
  %2 = phi <4 x float> [ splat (float -1.000000e+00), %vector.ph ], [ %9, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %5, %vector.body ]
  %3 = mul i64 %index, 4
  %4 = getelementptr i8, ptr %a, i64 %3
  %x.wide = load <4 x float>, ptr %4, align 4
  %5 = add nuw i64 %index, 4
  %6 = icmp eq i64 %5, 8
  %7 = freeze <4 x float> %x.wide
  %8 = fcmp ogt <4 x float> %7, %2
  %9 = select <4 x i1> %8, <4 x float> %7, <4 x float> %2
  %10 = add <4 x i32> %1, splat (i32 4)
  %11 = select <4 x i1> %8, <4 x i32> %1, <4 x i32> %0
  br i1 %6, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.body
  %12 = phi <4 x i32> [ %11, %vector.body ]
  %13 = phi <4 x float> [ %9, %vector.body ]
  %14 = add <4 x i32> %12, <i32 0, i32 1, i32 2, i32 3>
  %15 = call nnan nsz float @llvm.vector.reduce.fmax.v4f32(<4 x float> %13)
  %16 = freeze float %15
  %17 = insertelement <4 x float> poison, float %16, i64 0
  %18 = shufflevector <4 x float> %17, <4 x float> poison, <4 x i32> zeroinitializer
  %19 = fcmp ueq <4 x float> %13, %18
  %20 = select <4 x i1> %19, <4 x i32> %14, <4 x i32> splat (i32 -1)
  %21 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %20)
  %22 = insertelement <4 x i32> poison, i32 %21, i64 0
  %23 = shufflevector <4 x i32> %22, <4 x i32> poison, <4 x i32> zeroinitializer
  %24 = and i32 %21, 3
  %25 = extractelement <4 x float> %13, i32 %24
  br label %exit

exit:                                             ; preds = %middle.block
  %result = phi float [ %25, %middle.block ]
  ret float %result
}

define i32 @change_counter_within_a_sum() {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %2, %vector.body ]
  %sum.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %sum.next.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %0, %vector.body ]
  %0 = add nuw i64 %index, 4
  %1 = icmp eq i64 %0, 16
  %square.wide = mul <4 x i32> %i.wide, %i.wide
  %rest.wide = sub <4 x i32> %sum.wide, %square.wide
  %next.wide = add <4 x i32> %i.wide, splat (i32 1)
  %next.square.wide = mul <4 x i32> %next.wide, %next.wide
  %term.wide = add <4 x i32> %next.square.wide, splat (i32 1)
  %sum.next.wide = add <4 x i32> %rest.wide, %term.wide
  %2 = add <4 x i32> %i.wide, splat (i32 4)
  br i1 %1, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %sum.next.wide.lcssa = phi <4 x i32> [ %sum.next.wide, %vector.body ]
  %3 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %sum.next.wide.lcssa)
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %sum.resume = phi i32 [ %3, %middle.block ]
  %i.resume = phi i32 [ 16, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i32 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %sum = phi i32 [ %sum.resume, %scalar.ph ], [ %sum.next, %loop ]
  %square = mul i32 %i, %i
  %rest = sub i32 %sum, %square
  %next = add i32 %i, 1
  %next.square = mul i32 %next, %next
  %term = add i32 %next.square, 1
  %sum.next = add i32 %rest, %term
  %more = icmp ne i32 %next, 18
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %loop
  %sum.next.lcssa = phi i32 [ %sum.next, %loop ]
  %rest.lcssa = phi i32 [ %rest, %loop ]
  %result = add i32 %rest.lcssa, %sum.next.lcssa
  ret i32 %result
}

define void @change_float_counter(ptr %a, float %first) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x float> poison, float %first, i64 0
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> zeroinitializer
  %2 = fadd fast <4 x float> %1, <float 0.000000e+00, float 5.000000e-01, float 1.000000e+00, float 1.500000e+00>
  %3 = select <4 x i1> <i1 true, i1 false, i1 false, i1 false>, <4 x float> %1, <4 x float> %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %x.wide = phi <4 x float> [ %3, %vector.ph ], [ %8, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  store <4 x float> %x.wide, ptr %5, align 4
  %6 = add nuw i64 %index, 4
  %7 = icmp eq i64 %6, 64
  %8 = fadd fast <4 x float> %x.wide, splat (float 2.000000e+00)
  br i1 %7, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %9 = fadd fast float %first, 3.200000e+01
  %10 = select i1 false, float %first, float %9
  br label %done

done:                                             ; preds = %middle.block
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umin.v4i32(<4 x i32>) #0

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
