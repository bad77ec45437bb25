define void @change_row_sums(ptr noalias %a, ptr noalias %y, i64 %n) {
entry:
  %0 = freeze i64 %n
  %1 = icmp ule i64 %0, 36028797018963967
  %2 = add i64 %0, -1
  %3 = icmp sge i64 %2, 0
  %4 = and i1 %1, %3
  br i1 %4, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %5 = phi i64 [ 0, %nest.ph ], [ %24, %nest.exit ]
  %6 = icmp slt i64 0, %0
  %7 = mul i64 %5, 64
  %8 = getelementptr i8, ptr %a, i64 %7
  br i1 %6, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %9 = phi float [ 0.000000e+00, %nest.ph1 ], [ %add1, %nest.body1 ]
  %10 = phi float [ 0.000000e+00, %nest.ph1 ], [ %add, %nest.body1 ]
  %11 = phi i64 [ 0, %nest.ph1 ], [ %17, %nest.body1 ]
  %12 = mul i64 %11, 4
  %13 = getelementptr i8, ptr %8, i64 %12
  %14 = load float, ptr %13, align 4, !llvm.access.group !0
  %add = fadd float %10, %14
  %15 = getelementptr i8, ptr %13, i64 64
  %16 = load float, ptr %15, align 4, !llvm.access.group !0
  %add1 = fadd float %9, %16
  %17 = add nuw nsw i64 %11, 1
  %18 = icmp slt i64 %17, %0
  br i1 %18, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %19 = phi float [ 0.000000e+00, %nest.body ], [ %add1, %nest.body1 ]
  %20 = phi float [ 0.000000e+00, %nest.body ], [ %add, %nest.body1 ]
  %21 = mul i64 %5, 4
  %22 = getelementptr i8, ptr %y, i64 %21
  store float %20, ptr %22, align 4
  %23 = getelementptr i8, ptr %22, i64 4
  store float %19, ptr %23, align 4
  %24 = add nuw nsw i64 %5, 2
  %25 = icmp slt i64 %24, 2
  br i1 %25, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry.nest
  %26 = phi i64 [ 0, %entry.nest ], [ %24, %nest.exit ]
  %27 = icmp slt i64 %26, 3
  br i1 %27, label %nest.ph2, label %nest.exit3

nest.ph2:                                         ; preds = %nest.exit1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit2, %nest.ph2
  %28 = phi i64 [ %26, %nest.ph2 ], [ %42, %nest.exit2 ]
  %29 = icmp slt i64 0, %0
  %30 = mul i64 %28, 64
  %31 = getelementptr i8, ptr %a, i64 %30
  br i1 %29, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %32 = phi float [ 0.000000e+00, %nest.ph3 ], [ %add2, %nest.body3 ]
  %33 = phi i64 [ 0, %nest.ph3 ], [ %37, %nest.body3 ]
  %34 = mul i64 %33, 4
  %35 = getelementptr i8, ptr %31, i64 %34
  %36 = load float, ptr %35, align 4, !llvm.access.group !5
  %add2 = fadd float %32, %36
  %37 = add nuw nsw i64 %33, 1
  %38 = icmp slt i64 %37, %0
  br i1 %38, label %nest.body3, label %nest.exit2, !llvm.loop !6

nest.exit2:                                       ; preds = %nest.body3, %nest.body2
  %39 = phi float [ 0.000000e+00, %nest.body2 ], [ %add2, %nest.body3 ]
  %40 = mul i64 %28, 4
  %41 = getelementptr i8, ptr %y, i64 %40
  store float %39, ptr %41, align 4
  %42 = add nuw nsw i64 %28, 1
  %43 = icmp slt i64 %42, 3
  br i1 %43, label %nest.body2, label %nest.exit3, !llvm.loop !10

nest.exit3:                                       ; preds = %nest.exit2, %nest.exit1
  %44 = phi i64 [ %26, %nest.exit1 ], [ %42, %nest.exit2 ]
  br label %end8.joined

entry.original:                                   ; preds = %entry
  br label %cond

cond:                                             ; preds = %entry.original, %end
  %i = phi i64 [ 0, %entry.original ], [ %inc7, %end ]
  %cmp = icmp slt i64 %i, 3
  br i1 %cmp, label %cond1.preheader, label %end8

cond1.preheader:                                  ; preds = %cond
  br label %cond1

cond1:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %s = phi float [ %add3, %body3 ], [ 0.000000e+00, %cond1.preheader ]
  %cmp2 = icmp slt i64 %j, %n
  br i1 %cmp2, label %body3, label %end

body3:                                            ; preds = %cond1
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %45 = load float, ptr %at4
  %add3 = fadd float %s, %45
  %inc = add nsw i64 %j, 1
  br label %cond1, !llvm.loop !11

end:                                              ; preds = %cond1
  %s.lcssa = phi float [ %s, %cond1 ]
  %at5 = getelementptr inbounds float, ptr %y, i64 %i
  store float %s.lcssa, ptr %at5
  %inc7 = add nsw i64 %i, 1
  br label %cond, !llvm.loop !12

end8:                                             ; preds = %cond
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit3, %end8
  ret void
}

define void @change_triangular(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit5

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit4, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %32, %nest.exit4 ]
  %1 = call i64 @llvm.smin.i64(i64 1, i64 %0)
  %2 = icmp slt i64 0, %1
  %3 = mul i64 %0, 64
  %4 = getelementptr i8, ptr %a, i64 %3
  %5 = add i64 %0, 1
  br i1 %2, label %nest.ph1, label %nest.exit2

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.ph1
  %6 = icmp slt i64 0, %0
  br i1 %6, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %7 = phi i64 [ 0, %nest.ph2 ], [ %11, %nest.body2 ]
  %conv = trunc i64 %7 to i32
  %8 = mul i64 %7, 4
  %9 = getelementptr i8, ptr %4, i64 %8
  store i32 %conv, ptr %9, align 4, !llvm.access.group !13
  %10 = getelementptr i8, ptr %9, i64 64
  store i32 %conv, ptr %10, align 4, !llvm.access.group !13
  %11 = add nuw nsw i64 %7, 1
  %12 = icmp slt i64 %11, %0
  br i1 %12, label %nest.body2, label %nest.exit, !llvm.loop !14

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %13 = phi i64 [ 0, %nest.body1 ], [ %11, %nest.body2 ]
  %14 = icmp slt i64 %13, %5
  br i1 %14, label %nest.ph3, label %nest.exit1

nest.ph3:                                         ; preds = %nest.exit
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %15 = phi i64 [ %13, %nest.ph3 ], [ %19, %nest.body3 ]
  %conv1 = trunc i64 %15 to i32
  %16 = mul i64 %15, 4
  %17 = getelementptr i8, ptr %4, i64 %16
  %18 = getelementptr i8, ptr %17, i64 64
  store i32 %conv1, ptr %18, align 4, !llvm.access.group !16
  %19 = add nuw nsw i64 %15, 1
  %20 = icmp slt i64 %19, %5
  br i1 %20, label %nest.body3, label %nest.exit1, !llvm.loop !17

nest.exit1:                                       ; preds = %nest.body3, %nest.exit
  br label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.body
  %21 = phi i64 [ 0, %nest.body ], [ 1, %nest.exit1 ]
  %22 = call i64 @llvm.smin.i64(i64 1, i64 %5)
  %23 = icmp slt i64 %21, %22
  br i1 %23, label %nest.ph4, label %nest.exit4

nest.ph4:                                         ; preds = %nest.exit2
  br label %nest.body4

nest.body4:                                       ; preds = %nest.ph4
  %24 = icmp slt i64 0, %5
  br i1 %24, label %nest.ph5, label %nest.exit3

nest.ph5:                                         ; preds = %nest.body4
  br label %nest.body5

nest.body5:                                       ; preds = %nest.body5, %nest.ph5
  %25 = phi i64 [ 0, %nest.ph5 ], [ %29, %nest.body5 ]
  %conv2 = trunc i64 %25 to i32
  %26 = mul i64 %25, 4
  %27 = getelementptr i8, ptr %4, i64 %26
  %28 = getelementptr i8, ptr %27, i64 64
  store i32 %conv2, ptr %28, align 4, !llvm.access.group !20
  %29 = add nuw nsw i64 %25, 1
  %30 = icmp slt i64 %29, %5
  br i1 %30, label %nest.body5, label %nest.exit3, !llvm.loop !21

nest.exit3:                                       ; preds = %nest.body5, %nest.body4
  %31 = add nuw nsw i64 %21, 1
  br label %nest.exit4

nest.exit4:                                       ; preds = %nest.exit3, %nest.exit2
  %32 = add nuw nsw i64 %0, 2
  %33 = icmp slt i64 %32, 3
  br i1 %33, label %nest.body, label %nest.exit5

nest.exit5:                                       ; preds = %nest.exit4, %entry
  %34 = phi i64 [ 0, %entry ], [ %32, %nest.exit4 ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit5
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #0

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
!17 = distinct !{!17, !2, !3, !18, !19, !8, !9}
!18 = !{!"llvm.loop.parallel_accesses", !16}
!19 = !{!"llvm.loop.isvectorized", i32 1}
!20 = distinct !{}
!21 = distinct !{!21, !2, !3, !22, !8, !9}
!22 = !{!"llvm.loop.parallel_accesses", !20}
; @change_row_sums, loop %cond: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_row_sums, loop %cond1: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond, run as one loop
; @change_row_sums, loop %cond: loop-unroll-and-jam: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
; @change_triangular, loop %cond: loop-unroll-and-jam: unrolled 2 times and jammed
; @change_triangular, loop %cond1: loop-unroll-and-jam: jammed: 2 copies of it, from unrolling %cond, run as one loop
