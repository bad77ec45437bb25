define void @change_row_sums(ptr noalias %a, ptr noalias %y, i64 %n) {
entry:
  %cmp = icmp slt i64 0, %n
  br i1 %cmp, label %cond1.preheader.preheader, label %end8

cond1.preheader.preheader:                        ; preds = %entry
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp ule i64 %1, 9007199254740991
  br i1 %2, label %cond1.preheader.preheader.nest, label %cond1.preheader.preheader.original

cond1.preheader.preheader.nest:                   ; preds = %cond1.preheader.preheader
  %3 = add i64 %1, -1
  %4 = icmp slt i64 0, %3
  br i1 %4, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %cond1.preheader.preheader.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %5 = phi i64 [ 0, %nest.ph ], [ %23, %nest.exit ]
  %6 = mul i64 %5, 64
  %7 = getelementptr i8, ptr %a, i64 %6
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %8 = phi float [ 0.000000e+00, %nest.ph1 ], [ %add1, %nest.body1 ]
  %9 = phi float [ 0.000000e+00, %nest.ph1 ], [ %add, %nest.body1 ]
  %10 = phi i64 [ 0, %nest.ph1 ], [ %16, %nest.body1 ]
  %11 = mul i64 %10, 4
  %12 = getelementptr i8, ptr %7, i64 %11
  %13 = load float, ptr %12, align 4, !llvm.access.group !0
  %add = fadd float %9, %13
  %14 = getelementptr i8, ptr %12, i64 64
  %15 = load float, ptr %14, align 4, !llvm.access.group !0
  %add1 = fadd float %8, %15
  %16 = add nuw nsw i64 %10, 1
  %17 = icmp slt i64 %16, 3
  br i1 %17, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %18 = phi float [ 0.000000e+00, %nest.body ], [ %add1, %nest.body1 ]
  %19 = phi float [ 0.000000e+00, %nest.body ], [ %add, %nest.body1 ]
  %20 = mul i64 %5, 4
  %21 = getelementptr i8, ptr %y, i64 %20
  store float %19, ptr %21, align 4
  %22 = getelementptr i8, ptr %21, i64 4
  store float %18, ptr %22, align 4
  %23 = add nuw nsw i64 %5, 2
  %24 = icmp slt i64 %23, %3
  br i1 %24, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %cond1.preheader.preheader.nest
  %25 = phi i64 [ 0, %cond1.preheader.preheader.nest ], [ %23, %nest.exit ]
  %26 = icmp slt i64 %25, %1
  br i1 %26, label %nest.ph2, label %nest.exit3

nest.ph2:                                         ; preds = %nest.exit1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit2, %nest.ph2
  %27 = phi i64 [ %25, %nest.ph2 ], [ %40, %nest.exit2 ]
  %28 = mul i64 %27, 64
  %29 = getelementptr i8, ptr %a, i64 %28
  br i1 true, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %30 = phi float [ 0.000000e+00, %nest.ph3 ], [ %add2, %nest.body3 ]
  %31 = phi i64 [ 0, %nest.ph3 ], [ %35, %nest.body3 ]
  %32 = mul i64 %31, 4
  %33 = getelementptr i8, ptr %29, i64 %32
  %34 = load float, ptr %33, align 4, !llvm.access.group !5
  %add2 = fadd float %30, %34
  %35 = add nuw nsw i64 %31, 1
  %36 = icmp slt i64 %35, 3
  br i1 %36, label %nest.body3, label %nest.exit2, !llvm.loop !6

nest.exit2:                                       ; preds = %nest.body3, %nest.body2
  %37 = phi float [ 0.000000e+00, %nest.body2 ], [ %add2, %nest.body3 ]
  %38 = mul i64 %27, 4
  %39 = getelementptr i8, ptr %y, i64 %38
  store float %37, ptr %39, align 4
  %40 = add nuw nsw i64 %27, 1
  %41 = icmp slt i64 %40, %1
  br i1 %41, label %nest.body2, label %nest.exit3, !llvm.loop !10

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  %42 = phi i64 [ %25, %nest.exit1 ], [ %40, %nest.exit2 ]
  br label %end8.loopexit.joined

cond1.preheader.preheader.original:               ; preds = %cond1.preheader.preheader
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %cond1.preheader.preheader.original, %end
  %i = phi i64 [ %inc7, %end ], [ 0, %cond1.preheader.preheader.original ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s = phi float [ %add3, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %43 = load float, ptr %at4
  %add3 = fadd float %s, %43
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end, !llvm.loop !11

end:                                              ; preds = %body3
  %add.lcssa = phi float [ %add3, %body3 ]
  %at5 = getelementptr inbounds float, ptr %y, i64 %i
  store float %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %i, 1
  %cmp1 = icmp slt i64 %inc7, %n
  br i1 %cmp1, label %cond1.preheader, label %end8.loopexit, !llvm.loop !12

end8.loopexit:                                    ; preds = %end
  br label %end8.loopexit.joined

end8.loopexit.joined:                             ; preds = %nest.exit3, %end8.loopexit
  br label %end8

end8:                                             ; preds = %end8.loopexit.joined, %entry
  ret void
}

define void @change_promoted(ptr noalias %a, ptr noalias %y) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %20, %nest.exit ]
  %1 = mul i64 %0, 4
  %2 = getelementptr i8, ptr %y, i64 %1
  %3 = load float, ptr %2, align 4
  %4 = getelementptr i8, ptr %2, i64 4
  %5 = load float, ptr %4, align 4
  %6 = mul i64 %0, 64
  %7 = getelementptr i8, ptr %a, i64 %6
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %8 = phi float [ %5, %nest.ph1 ], [ %add1, %nest.body1 ]
  %9 = phi float [ %3, %nest.ph1 ], [ %add, %nest.body1 ]
  %10 = phi i64 [ 0, %nest.ph1 ], [ %16, %nest.body1 ]
  %11 = mul i64 %10, 4
  %12 = getelementptr i8, ptr %7, i64 %11
  %13 = load float, ptr %12, align 4, !llvm.access.group !13
  %add = fadd float %9, %13
  %14 = getelementptr i8, ptr %12, i64 64
  %15 = load float, ptr %14, align 4, !llvm.access.group !13
  %add1 = fadd float %8, %15
  %16 = add nuw nsw i64 %10, 1
  %17 = icmp slt i64 %16, 3
  br i1 %17, label %nest.body1, label %nest.exit, !llvm.loop !14

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %18 = phi float [ %5, %nest.body ], [ %add1, %nest.body1 ]
  %19 = phi float [ %3, %nest.body ], [ %add, %nest.body1 ]
  store float %19, ptr %2, align 4
  store float %18, ptr %4, align 4
  %20 = add nuw nsw i64 %0, 2
  %21 = icmp slt i64 %20, 3
  br i1 %21, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %22 = phi i64 [ 0, %entry ], [ %20, %nest.exit ]
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @change_triangular(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit2

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit1, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %20, %nest.exit1 ]
  %1 = add i64 %0, 1
  %2 = icmp slt i64 0, %1
  %3 = mul i64 %0, 64
  %4 = getelementptr i8, ptr %a, i64 %3
  br i1 %2, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %5 = phi i64 [ 0, %nest.ph1 ], [ %9, %nest.body1 ]
  %conv = trunc i64 %5 to i32
  %6 = mul i64 %5, 4
  %7 = getelementptr i8, ptr %4, i64 %6
  store i32 %conv, ptr %7, align 4, !llvm.access.group !16
  %8 = getelementptr i8, ptr %7, i64 64
  store i32 %conv, ptr %8, align 4, !llvm.access.group !16
  %9 = add nuw nsw i64 %5, 1
  %10 = icmp slt i64 %9, %1
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !17

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %11 = phi i64 [ 0, %nest.body ], [ %9, %nest.body1 ]
  %12 = add i64 %0, 2
  %13 = icmp slt i64 %11, %12
  br i1 %13, label %nest.ph2, label %nest.exit1

nest.ph2:                                         ; preds = %nest.exit
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %14 = phi i64 [ %11, %nest.ph2 ], [ %18, %nest.body2 ]
  %conv1 = trunc i64 %14 to i32
  %15 = mul i64 %14, 4
  %16 = getelementptr i8, ptr %4, i64 %15
  %17 = getelementptr i8, ptr %16, i64 64
  store i32 %conv1, ptr %17, align 4, !llvm.access.group !19
  %18 = add nuw nsw i64 %14, 1
  %19 = icmp slt i64 %18, %12
  br i1 %19, label %nest.body2, label %nest.exit1, !llvm.loop !20

nest.exit1:                                       ; preds = %nest.body2, %nest.exit
  %20 = add nuw nsw i64 %0, 2
  %21 = icmp slt i64 %20, 3
  br i1 %21, label %nest.body, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %entry
  %22 = phi i64 [ 0, %entry ], [ %20, %nest.exit1 ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit2
  ret void
}

define void @change_down_columns(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %11, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %9, %nest.body1 ]
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = load i32, ptr %5, align 4, !llvm.access.group !23
  %add = add i32 %6, 1
  %7 = getelementptr i8, ptr %5, i64 64
  store i32 %add, ptr %7, align 4, !llvm.access.group !23
  %add1 = add i32 %add, 1
  %8 = getelementptr i8, ptr %5, i64 128
  store i32 %add1, ptr %8, align 4, !llvm.access.group !23
  %9 = add nuw nsw i64 %3, 1
  %10 = icmp slt i64 %9, 3
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !24

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %11 = add nuw nsw i64 %0, 2
  %12 = icmp slt i64 %11, 3
  br i1 %12, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %13 = phi i64 [ 0, %entry ], [ %11, %nest.exit ]
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit1
  ret void
}

define float @change_sum_of_sums(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi float [ 0.000000e+00, %nest.ph ], [ %add5.1, %nest.exit ]
  %1 = phi i64 [ 0, %nest.ph ], [ %16, %nest.exit ]
  %2 = mul i64 %1, 64
  %3 = getelementptr i8, ptr %a, i64 %2
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %4 = phi float [ 0.000000e+00, %nest.ph1 ], [ %add1, %nest.body1 ]
  %5 = phi float [ 0.000000e+00, %nest.ph1 ], [ %add, %nest.body1 ]
  %6 = phi i64 [ 0, %nest.ph1 ], [ %12, %nest.body1 ]
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %3, i64 %7
  %9 = load float, ptr %8, align 4, !llvm.access.group !26
  %add = fadd float %5, %9
  %10 = getelementptr i8, ptr %8, i64 64
  %11 = load float, ptr %10, align 4, !llvm.access.group !26
  %add1 = fadd float %4, %11
  %12 = add nuw nsw i64 %6, 1
  %13 = icmp slt i64 %12, 3
  br i1 %13, label %nest.body1, label %nest.exit, !llvm.loop !27

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %14 = phi float [ 0.000000e+00, %nest.body ], [ %add1, %nest.body1 ]
  %15 = phi float [ 0.000000e+00, %nest.body ], [ %add, %nest.body1 ]
  %add5 = fadd float %0, %15
  %add5.1 = fadd float %add5, %14
  %16 = add nuw nsw i64 %1, 2
  %17 = icmp slt i64 %16, 3
  br i1 %17, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %18 = phi float [ 0.000000e+00, %entry ], [ %add5.1, %nest.exit ]
  %19 = phi i64 [ 0, %entry ], [ %16, %nest.exit ]
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit1
  %add5.lcssa = phi float [ %18, %nest.exit1 ]
  ret float %add5.lcssa
}

define void @keep_skewed(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc9, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %add, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %add = add nsw i64 %j, 1
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %add
  %0 = load i32, ptr %at4
  %add5 = add nsw i64 %i, 1
  %at6 = getelementptr inbounds [16 x i32], ptr %a, i64 %add5
  %at7 = getelementptr inbounds [16 x i32], ptr %at6, i64 0, i64 %j
  store i32 %0, ptr %at7
  %cmp2 = icmp slt i64 %add, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc9 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc9, 4
  br i1 %cmp, label %cond1.preheader, label %end10

end10:                                            ; preds = %end
  ret void
}

define void @keep_backward(ptr noalias %a, ptr noalias %y) {
entry:
  br label %body

body:                                             ; preds = %end, %entry
  %i = phi i64 [ %add, %end ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %y, i64 %i
  %0 = load i32, ptr %at
  br label %body3

body3:                                            ; preds = %body3, %body
  %s = phi i32 [ %xor, %body3 ], [ %0, %body ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %body ]
  %at4 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at5 = getelementptr inbounds [16 x i32], ptr %at4, i64 0, i64 %j
  %1 = load i32, ptr %at5
  %xor = xor i32 %s, %1
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %xor.lcssa = phi i32 [ %xor, %body3 ]
  %add = add nsw i64 %i, 1
  %at6 = getelementptr inbounds i32, ptr %y, i64 %add
  store i32 %xor.lcssa, ptr %at6
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %body, label %end9

end9:                                             ; preds = %end
  ret void
}

define float @keep_float_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %s = phi float [ %add.lcssa, %end ], [ 0.000000e+00, %entry ]
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s1 = phi float [ %add, %body3 ], [ %s, %cond1.preheader ]
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s1, %0
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}

define void @keep_disabled(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !29

end7:                                             ; preds = %end
  ret void
}

define void @keep_not_unrolled(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %i = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !31

end7:                                             ; preds = %end
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2, !3, !4}
!2 = !{!"llvm.loop.interleave.count", i32 1}
!3 = !{!"llvm.loop.unroll.runtime.disable"}
!4 = !{!"llvm.loop.parallel_accesses", !0}
!5 = distinct !{}
!6 = distinct !{!6, !2, !3, !7, !8, !9}
!7 = !{!"llvm.loop.parallel_accesses", !5}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = !{!"llvm.loop.nest.done"}
!10 = distinct !{!10, !8, !9}
!11 = distinct !{!11, !9}
!12 = distinct !{!12, !9}
!13 = distinct !{}
!14 = distinct !{!14, !2, !3, !15}
!15 = !{!"llvm.loop.parallel_accesses", !13}
!16 = distinct !{}
!17 = distinct !{!17, !2, !3, !18}
!18 = !{!"llvm.loop.parallel_accesses", !16}
!19 = distinct !{}
!20 = distinct !{!20, !2, !3, !21, !22, !8, !9}
!21 = !{!"llvm.loop.parallel_accesses", !19}
!22 = !{!"llvm.loop.isvectorized", i32 1}
!23 = distinct !{}
!24 = distinct !{!24, !2, !3, !25}
!25 = !{!"llvm.loop.parallel_accesses", !23}
!26 = distinct !{}
!27 = distinct !{!27, !2, !3, !28}
!28 = !{!"llvm.loop.parallel_accesses", !26}
!29 = distinct !{!29, !30}
!30 = !{!"llvm.loop.unroll_and_jam.disable"}
!31 = distinct !{!31, !8}
; @change_row_sums, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_row_sums, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_row_sums, loop %cond1.preheader: loop-unroll-and-jam: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_promoted, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_promoted, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_triangular, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_triangular, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_down_columns, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_down_columns, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @change_sum_of_sums, loop %cond1.preheader: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_sum_of_sums, loop %body3: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
; @keep_skewed, loop %cond1.preheader: loop-unroll-and-jam: another order would break the flow dependence of %0 on the store to %at7, whose directions are [< >]
; @keep_backward, loop %body: loop-unroll-and-jam: another order would break the flow dependence of %0 on the store to %at6, whose directions are [<]
; @keep_float_sum, loop %cond1.preheader: loop-unroll-and-jam: each of its trips hands a value to the next, and another order would change that
; @keep_disabled, loop %cond1.preheader: loop-unroll-and-jam: its shape, or a pragma, leaves no other order to try
; @keep_not_unrolled, loop %cond1.preheader: loop-unroll-and-jam: its shape, or a pragma, leaves no other order to try
