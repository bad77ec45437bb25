target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_column_sums(ptr noalias %a, ptr noalias %y) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %13, %nest.exit ]
  %1 = mul i64 %0, 8
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi <2 x double> [ zeroinitializer, %nest.ph1 ], [ %8, %nest.body1 ]
  %4 = phi i64 [ 0, %nest.ph1 ], [ %9, %nest.body1 ]
  %5 = mul i64 %4, 128
  %6 = getelementptr i8, ptr %2, i64 %5
  %7 = load <2 x double>, ptr %6, align 8
  %8 = fadd <2 x double> %3, %7
  %9 = add nuw nsw i64 %4, 1
  %10 = icmp slt i64 %9, 3
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !0

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %11 = phi <2 x double> [ zeroinitializer, %nest.body ], [ %8, %nest.body1 ]
  %12 = getelementptr i8, ptr %y, i64 %1
  store <2 x double> %11, ptr %12, align 8
  %13 = add nuw nsw i64 %0, 2
  %14 = icmp slt i64 %13, 4
  br i1 %14, label %nest.body, label %nest.exit1, !llvm.loop !6

nest.exit1:                                       ; preds = %nest.exit, %entry
  %15 = phi i64 [ 0, %entry ], [ %13, %nest.exit ]
  %16 = icmp slt i64 %15, 5
  br i1 %16, label %nest.ph2, label %nest.exit3

nest.ph2:                                         ; preds = %nest.exit1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit2, %nest.ph2
  %17 = phi i64 [ %15, %nest.ph2 ], [ %29, %nest.exit2 ]
  %18 = mul i64 %17, 8
  %19 = getelementptr i8, ptr %a, i64 %18
  br i1 true, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %20 = phi double [ 0.000000e+00, %nest.ph3 ], [ %add, %nest.body3 ]
  %21 = phi i64 [ 0, %nest.ph3 ], [ %25, %nest.body3 ]
  %22 = mul i64 %21, 128
  %23 = getelementptr i8, ptr %19, i64 %22
  %24 = load double, ptr %23, align 8, !llvm.access.group !7
  %add = fadd double %20, %24
  %25 = add nuw nsw i64 %21, 1
  %26 = icmp slt i64 %25, 3
  br i1 %26, label %nest.body3, label %nest.exit2, !llvm.loop !8

nest.exit2:                                       ; preds = %nest.body3, %nest.body2
  %27 = phi double [ 0.000000e+00, %nest.body2 ], [ %add, %nest.body3 ]
  %28 = getelementptr i8, ptr %y, i64 %18
  store double %27, ptr %28, align 8
  %29 = add nuw nsw i64 %17, 1
  %30 = icmp slt i64 %29, 5
  br i1 %30, label %nest.body2, label %nest.exit3, !llvm.loop !10

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  %31 = phi i64 [ %15, %nest.exit1 ], [ %29, %nest.exit2 ]
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit3
  ret void
}

define void @change_strides(ptr noalias %a, ptr noalias %b, ptr noalias %c) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %30, %nest.exit ]
  %1 = mul i64 %0, -8
  %2 = getelementptr i8, ptr %a, i64 %1
  %3 = insertelement <2 x i64> poison, i64 %0, i64 0
  %4 = shufflevector <2 x i64> %3, <2 x i64> poison, <2 x i32> zeroinitializer
  %5 = add <2 x i64> %4, <i64 0, i64 1>
  %6 = mul i64 %0, 128
  %7 = getelementptr i8, ptr %c, i64 %6
  %8 = getelementptr i8, ptr %b, i64 %6
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %9 = phi i64 [ 0, %nest.ph1 ], [ %28, %nest.body1 ]
  %10 = mul i64 %9, 128
  %11 = getelementptr i8, ptr %2, i64 %10
  %12 = getelementptr i8, ptr %11, i64 56
  %13 = load <2 x i64>, ptr %12, align 8
  %14 = shufflevector <2 x i64> %13, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %15 = xor <2 x i64> %14, %5
  %16 = extractelement <2 x i64> %15, i64 0
  %17 = mul i64 %9, 8
  %18 = getelementptr i8, ptr %7, i64 %17
  store i64 %16, ptr %18, align 8
  %19 = extractelement <2 x i64> %15, i64 1
  %20 = getelementptr i8, ptr %18, i64 128
  store i64 %19, ptr %20, align 8
  %21 = getelementptr i8, ptr %8, i64 %17
  %22 = load i64, ptr %21, align 8
  %23 = insertelement <2 x i64> poison, i64 %22, i64 0
  %24 = getelementptr i8, ptr %21, i64 128
  %25 = load i64, ptr %24, align 8
  %26 = insertelement <2 x i64> %23, i64 %25, i64 1
  %27 = shufflevector <2 x i64> %26, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  store <2 x i64> %27, ptr %12, align 8
  %28 = add nuw nsw i64 %9, 1
  %29 = icmp slt i64 %28, 3
  br i1 %29, label %nest.body1, label %nest.exit, !llvm.loop !11

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %30 = add nuw nsw i64 %0, 2
  %31 = icmp slt i64 %30, 3
  br i1 %31, label %nest.body, label %nest.exit1, !llvm.loop !12

nest.exit1:                                       ; preds = %nest.exit, %entry
  %32 = phi i64 [ 0, %entry ], [ %30, %nest.exit ]
  br label %end14.joined

end14.joined:                                     ; preds = %nest.exit1
  ret void
}

define void @change_conditional(ptr noalias %a, ptr noalias %c) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %25, %nest.exit ]
  %1 = mul i64 %0, 8
  %2 = getelementptr i8, ptr %c, i64 %1
  %3 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  %4 = load <2 x i64>, ptr %2, align 8
  %5 = icmp sgt <2 x i64> %4, zeroinitializer
  %6 = extractelement <2 x i1> %5, i64 0
  %7 = extractelement <2 x i1> %5, i64 1
  br label %nest.body1

nest.body1:                                       ; preds = %nest.endif3, %nest.ph1
  %8 = phi i64 [ 0, %nest.ph1 ], [ %23, %nest.endif3 ]
  %9 = mul i64 %8, 128
  %10 = getelementptr i8, ptr %3, i64 %9
  br i1 %6, label %nest.if, label %nest.endif

nest.if:                                          ; preds = %nest.body1
  %11 = load i64, ptr %10, align 8
  br label %nest.endif

nest.endif:                                       ; preds = %nest.if, %nest.body1
  %12 = phi i64 [ poison, %nest.body1 ], [ %11, %nest.if ]
  %13 = insertelement <2 x i64> poison, i64 %12, i64 0
  %14 = getelementptr i8, ptr %10, i64 8
  br i1 %7, label %nest.if1, label %nest.endif1

nest.if1:                                         ; preds = %nest.endif
  %15 = load i64, ptr %14, align 8
  br label %nest.endif1

nest.endif1:                                      ; preds = %nest.if1, %nest.endif
  %16 = phi i64 [ poison, %nest.endif ], [ %15, %nest.if1 ]
  %17 = insertelement <2 x i64> %13, i64 %16, i64 1
  %18 = insertelement <2 x i64> poison, i64 %8, i64 0
  %19 = shufflevector <2 x i64> %18, <2 x i64> poison, <2 x i32> zeroinitializer
  %20 = xor <2 x i64> %17, %19
  %21 = extractelement <2 x i64> %20, i64 0
  br i1 %6, label %nest.if2, label %nest.endif2

nest.if2:                                         ; preds = %nest.endif1
  store i64 %21, ptr %10, align 8
  br label %nest.endif2

nest.endif2:                                      ; preds = %nest.if2, %nest.endif1
  %22 = extractelement <2 x i64> %20, i64 1
  br i1 %7, label %nest.if3, label %nest.endif3

nest.if3:                                         ; preds = %nest.endif2
  store i64 %22, ptr %14, align 8
  br label %nest.endif3

nest.endif3:                                      ; preds = %nest.if3, %nest.endif2
  %23 = add nuw nsw i64 %8, 1
  %24 = icmp slt i64 %23, 3
  br i1 %24, label %nest.body1, label %nest.exit, !llvm.loop !13

nest.exit:                                        ; preds = %nest.endif3, %nest.body
  %25 = add nuw nsw i64 %0, 2
  %26 = icmp slt i64 %25, 3
  br i1 %26, label %nest.body, label %nest.exit1, !llvm.loop !14

nest.exit1:                                       ; preds = %nest.exit, %entry
  %27 = phi i64 [ 0, %entry ], [ %25, %nest.exit ]
  br label %end9.joined

end9.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @change_lookup(ptr noalias %a, ptr noalias %t) {
entry:
  %0 = insertelement <2 x ptr> poison, ptr %t, i64 0
  %1 = shufflevector <2 x ptr> %0, <2 x ptr> poison, <2 x i32> zeroinitializer
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %2 = phi i64 [ 0, %nest.ph ], [ %19, %nest.exit ]
  %3 = mul i64 %2, 8
  %4 = getelementptr i8, ptr %a, i64 %3
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %5 = phi i64 [ 0, %nest.ph1 ], [ %17, %nest.body1 ]
  %6 = mul i64 %5, 128
  %7 = getelementptr i8, ptr %4, i64 %6
  %8 = load <2 x i64>, ptr %7, align 8
  %9 = and <2 x i64> %8, splat (i64 3)
  %10 = getelementptr inbounds i64, <2 x ptr> %1, <2 x i64> %9
  %11 = extractelement <2 x ptr> %10, i64 0
  %12 = load i64, ptr %11, align 8
  %13 = insertelement <2 x i64> poison, i64 %12, i64 0
  %14 = extractelement <2 x ptr> %10, i64 1
  %15 = load i64, ptr %14, align 8
  %16 = insertelement <2 x i64> %13, i64 %15, i64 1
  store <2 x i64> %16, ptr %7, align 8
  %17 = add nuw nsw i64 %5, 1
  %18 = icmp slt i64 %17, 3
  br i1 %18, label %nest.body1, label %nest.exit, !llvm.loop !15

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %19 = add nuw nsw i64 %2, 2
  %20 = icmp slt i64 %19, 3
  br i1 %20, label %nest.body, label %nest.exit1, !llvm.loop !16

nest.exit1:                                       ; preds = %nest.exit, %entry
  %21 = phi i64 [ 0, %entry ], [ %19, %nest.exit ]
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit1
  ret void
}

define void @change_intrinsic(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %10, %nest.exit ]
  %1 = mul i64 %0, 8
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %8, %nest.body1 ]
  %4 = mul i64 %3, 128
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = load <2 x double>, ptr %5, align 8
  %7 = call <2 x double> @llvm.fabs.v2f64(<2 x double> %6)
  store <2 x double> %7, ptr %5, align 8
  %8 = add nuw nsw i64 %3, 1
  %9 = icmp slt i64 %8, 3
  br i1 %9, label %nest.body1, label %nest.exit, !llvm.loop !17

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %10 = add nuw nsw i64 %0, 2
  %11 = icmp slt i64 %10, 3
  br i1 %11, label %nest.body, label %nest.exit1, !llvm.loop !18

nest.exit1:                                       ; preds = %nest.exit, %entry
  %12 = phi i64 [ 0, %entry ], [ %10, %nest.exit ]
  br label %end9.joined

end9.joined:                                      ; preds = %nest.exit1
  ret void
}

declare double @llvm.fabs.f64(double)

define void @change_forward(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %10, %nest.exit ]
  %1 = mul i64 %0, 8
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %8, %nest.body1 ]
  %4 = mul i64 %3, 128
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = getelementptr i8, ptr %5, i64 8
  %7 = load <2 x i64>, ptr %6, align 8
  store <2 x i64> %7, ptr %5, align 8
  %8 = add nuw nsw i64 %3, 1
  %9 = icmp slt i64 %8, 3
  br i1 %9, label %nest.body1, label %nest.exit, !llvm.loop !19

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %10 = add nuw nsw i64 %0, 2
  %11 = icmp slt i64 %10, 3
  br i1 %11, label %nest.body, label %nest.exit1, !llvm.loop !20

nest.exit1:                                       ; preds = %nest.exit, %entry
  %12 = phi i64 [ 0, %entry ], [ %10, %nest.exit ]
  br label %end9.joined

end9.joined:                                      ; preds = %nest.exit1
  ret void
}

define void @keep_backward(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc8, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  %0 = load i64, ptr %at4
  %add = add nsw i64 %j, 1
  %at6 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %add
  store i64 %0, ptr %at6
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc8 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc8, 4
  br i1 %cmp, label %cond1.preheader, label %end9, !llvm.loop !21

end9:                                             ; preds = %end
  ret void
}

define double @keep_sum_of_sums(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %t = phi double [ %add5, %end ], [ 0.000000e+00, %entry ]
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s = phi double [ %add, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x double], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x double], ptr %at, i64 0, i64 %j
  %0 = load double, ptr %at4
  %add = fadd double %s, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi double [ %add, %body3 ]
  %add5 = fadd double %t, %add.lcssa
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8, !llvm.loop !23

end8:                                             ; preds = %end
  %add5.lcssa = phi double [ %add5, %end ]
  ret double %add5.lcssa
}

define void @keep_triangular(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %add, %end ], [ 0, %entry ]
  %add = add nsw i64 %j, 1
  %cmp2 = icmp slt i64 0, %add
  br i1 %cmp2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  store i64 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2.1 = icmp slt i64 %inc, %add
  br i1 %cmp2.1, label %body3, label %end.loopexit

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %cmp = icmp slt i64 %add, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !24

end7:                                             ; preds = %end
  ret void
}

define void @keep_disabled(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i64], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i64], ptr %at, i64 0, i64 %j
  store i64 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 3
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7, !llvm.loop !25

end7:                                             ; preds = %end
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fabs.v2f64(<2 x double>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2, !3, !4, !5}
!1 = !{!"llvm.loop.interleave.count", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = !{!"llvm.loop.isvectorized", i32 1}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!"llvm.loop.nest.done"}
!6 = distinct !{!6, !3, !4, !5}
!7 = distinct !{}
!8 = distinct !{!8, !1, !2, !9, !4, !5}
!9 = !{!"llvm.loop.parallel_accesses", !7}
!10 = distinct !{!10, !4, !5}
!11 = distinct !{!11, !1, !2, !3, !4, !5}
!12 = distinct !{!12, !3, !4, !5}
!13 = distinct !{!13, !1, !2, !3, !4, !5}
!14 = distinct !{!14, !3, !4, !5}
!15 = distinct !{!15, !1, !2, !3, !4, !5}
!16 = distinct !{!16, !3, !4, !5}
!17 = distinct !{!17, !1, !2, !3, !4, !5}
!18 = distinct !{!18, !3, !4, !5}
!19 = distinct !{!19, !1, !2, !3, !4, !5}
!20 = distinct !{!20, !3, !4, !5}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.unroll_and_jam.disable"}
!23 = distinct !{!23, !22}
!24 = distinct !{!24, !22}
!25 = distinct !{!25, !4, !26}
!26 = !{!"llvm.loop.vectorize.width", i32 1}
; @change_column_sums, loop %cond1.preheader: loop-unroll-and-jam: vectorised as an outer loop with 2 lanes
; @change_column_sums, loop %body3: loop-unroll-and-jam: vectorised with 2 lanes, one for each of as many trips of %cond1.preheader
; @change_strides, loop %cond1.preheader: loop-unroll-and-jam: vectorised as an outer loop with 2 lanes
; @change_strides, loop %body3: loop-unroll-and-jam: vectorised with 2 lanes, one for each of as many trips of %cond1.preheader
; @change_conditional, loop %cond1.preheader: loop-unroll-and-jam: vectorised as an outer loop with 2 lanes
; @change_conditional, loop %body3: loop-unroll-and-jam: vectorised with 2 lanes, one for each of as many trips of %cond1.preheader
; @change_lookup, loop %cond1.preheader: loop-unroll-and-jam: vectorised as an outer loop with 2 lanes
; @change_lookup, loop %body3: loop-unroll-and-jam: vectorised with 2 lanes, one for each of as many trips of %cond1.preheader
; @change_intrinsic, loop %cond1.preheader: loop-unroll-and-jam: vectorised as an outer loop with 2 lanes
; @change_intrinsic, loop %body3: loop-unroll-and-jam: vectorised with 2 lanes, one for each of as many trips of %cond1.preheader
; @change_forward, loop %cond1.preheader: loop-unroll-and-jam: vectorised as an outer loop with 2 lanes
; @change_forward, loop %body3: loop-unroll-and-jam: vectorised with 2 lanes, one for each of as many trips of %cond1.preheader
; @keep_backward, loop %cond1.preheader: loop-unroll-and-jam: another order would break the flow dependence of %0 on the store to %at6, whose directions are [< =]
; @keep_sum_of_sums, loop %cond1.preheader: loop-unroll-and-jam: each of its trips hands a value to the next, and another order would change that
; @keep_triangular, loop %cond1.preheader: loop-unroll-and-jam: the trips of a loop in it depend on its counter
; @keep_disabled, loop %cond1.preheader: loop-unroll-and-jam: its shape, or a pragma, leaves no other order to try
