define void @change_column_sums(ptr noalias %a, ptr noalias %y) {
entry:
  %expanded = alloca [512 x float], align 4
  call void @llvm.lifetime.start.p0(ptr %expanded)
  br i1 true, label %nest.ph, label %nest.exit4

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit3, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %33, %nest.exit3 ]
  %1 = add i64 %0, 512
  %2 = call i64 @llvm.smin.i64(i64 6, i64 %1)
  %3 = icmp slt i64 %0, %2
  %4 = mul i64 %0, -4
  %5 = getelementptr i8, ptr %expanded, i64 %4
  br i1 %3, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %6 = phi i64 [ %0, %nest.ph1 ], [ %9, %nest.body1 ]
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %5, i64 %7
  store float 0.000000e+00, ptr %8, align 4, !llvm.access.group !0
  %9 = add nuw nsw i64 %6, 1
  %10 = icmp slt i64 %9, %2
  br i1 %10, label %nest.body1, label %nest.exit.loopexit, !llvm.loop !1

nest.exit.loopexit:                               ; preds = %nest.body1
  br label %nest.exit

nest.exit:                                        ; preds = %nest.exit.loopexit, %nest.body
  br i1 true, label %nest.ph2, label %nest.exit2

nest.ph2:                                         ; preds = %nest.exit
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit1, %nest.ph2
  %11 = phi i64 [ 0, %nest.ph2 ], [ %23, %nest.exit1 ]
  %12 = icmp slt i64 %0, %2
  %13 = mul i64 %11, 64
  %14 = getelementptr i8, ptr %a, i64 %13
  br i1 %12, label %nest.ph3, label %nest.exit1

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %15 = phi i64 [ %0, %nest.ph3 ], [ %21, %nest.body3 ]
  %16 = mul i64 %15, 4
  %17 = getelementptr i8, ptr %5, i64 %16
  %18 = load float, ptr %17, align 4, !llvm.access.group !3
  %19 = getelementptr i8, ptr %14, i64 %16
  %20 = load float, ptr %19, align 4, !llvm.access.group !3
  %add = fadd float %18, %20
  store float %add, ptr %17, align 4, !llvm.access.group !3
  %21 = add nuw nsw i64 %15, 1
  %22 = icmp slt i64 %21, %2
  br i1 %22, label %nest.body3, label %nest.exit.loopexit1, !llvm.loop !4

nest.exit.loopexit1:                              ; preds = %nest.body3
  br label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit.loopexit1, %nest.body2
  %23 = add nuw nsw i64 %11, 1
  %24 = icmp slt i64 %23, 3
  br i1 %24, label %nest.body2, label %nest.exit.loopexit2

nest.exit.loopexit2:                              ; preds = %nest.exit1
  br label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit.loopexit2, %nest.exit
  %25 = icmp slt i64 %0, %2
  br i1 %25, label %nest.ph4, label %nest.exit3

nest.ph4:                                         ; preds = %nest.exit2
  br label %nest.body4

nest.body4:                                       ; preds = %nest.body4, %nest.ph4
  %26 = phi i64 [ %0, %nest.ph4 ], [ %31, %nest.body4 ]
  %27 = mul i64 %26, 4
  %28 = getelementptr i8, ptr %5, i64 %27
  %29 = load float, ptr %28, align 4, !llvm.access.group !6
  %30 = getelementptr i8, ptr %y, i64 %27
  store float %29, ptr %30, align 4, !llvm.access.group !6
  %31 = add nuw nsw i64 %26, 1
  %32 = icmp slt i64 %31, %2
  br i1 %32, label %nest.body4, label %nest.exit.loopexit3, !llvm.loop !7

nest.exit.loopexit3:                              ; preds = %nest.body4
  br label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit.loopexit3, %nest.exit2
  %33 = add nuw nsw i64 %0, 512
  %34 = icmp slt i64 %33, 6
  br i1 %34, label %nest.body, label %nest.exit.loopexit4

nest.exit.loopexit4:                              ; preds = %nest.exit3
  br label %nest.exit4

nest.exit4:                                       ; preds = %nest.exit.loopexit4, %entry
  call void @llvm.lifetime.end.p0(ptr %expanded)
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.parallel_accesses", !3}
!6 = distinct !{}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.parallel_accesses", !6}
; @change_column_sums, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_column_sums, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_column_sums, loop %cond1.preheader: loop-vectorize: the input names no target, or one whose vector registers gyre does not know
; @change_column_sums, loop %cond1.preheader: loop-vectorize: the input names no target, or one whose vector registers gyre does not know
; @change_column_sums, loop %body3: loop-vectorize: it holds %nest.body3, and only innermost loops are vectorised
; @change_column_sums, loop %cond1.preheader: loop-vectorize: the input names no target, or one whose vector registers gyre does not know
; @change_column_sums: loop-vectorize: it holds %nest.body1, and only innermost loops are vectorised
