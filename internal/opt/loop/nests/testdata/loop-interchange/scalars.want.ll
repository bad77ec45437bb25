define void @change_column_sums(ptr noalias %a, ptr noalias %y) {
entry:
  %expanded = alloca [4 x float], align 4
  call void @llvm.lifetime.start.p0(ptr %expanded)
  br i1 true, label %nest.ph, label %nest.exit4

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit3, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %33, %nest.exit3 ]
  %1 = add i64 %0, 4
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
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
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
  br i1 %22, label %nest.body3, label %nest.exit1, !llvm.loop !4

nest.exit1:                                       ; preds = %nest.body3, %nest.body2
  %23 = add nuw nsw i64 %11, 1
  %24 = icmp slt i64 %23, 3
  br i1 %24, label %nest.body2, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.exit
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
  br i1 %32, label %nest.body4, label %nest.exit3, !llvm.loop !7

nest.exit3:                                       ; preds = %nest.body4, %nest.exit2
  %33 = add nuw nsw i64 %0, 4
  %34 = icmp slt i64 %33, 6
  br i1 %34, label %nest.body, label %nest.exit4

nest.exit4:                                       ; preds = %nest.exit3, %entry
  call void @llvm.lifetime.end.p0(ptr %expanded)
  br label %end8.joined

end8.joined:                                      ; preds = %nest.exit4
  ret void
}

define i32 @change_integer_sum(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i32 [ 0, %nest.ph ], [ %11, %nest.exit ]
  %1 = phi i64 [ 0, %nest.ph ], [ %12, %nest.exit ]
  %2 = mul i64 %1, 64
  %3 = getelementptr i8, ptr %a, i64 %2
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %4 = phi i32 [ %0, %nest.ph1 ], [ %add, %nest.body1 ]
  %5 = phi i64 [ 0, %nest.ph1 ], [ %9, %nest.body1 ]
  %6 = mul i64 %5, 4
  %7 = getelementptr i8, ptr %3, i64 %6
  %8 = load i32, ptr %7, align 4, !llvm.access.group !9
  %add = add i32 %4, %8
  %9 = add nuw nsw i64 %5, 1
  %10 = icmp slt i64 %9, 4
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !10

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %11 = phi i32 [ %0, %nest.body ], [ %add, %nest.body1 ]
  %12 = add nuw nsw i64 %1, 1
  %13 = icmp slt i64 %12, 4
  br i1 %13, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %14 = phi i32 [ 0, %entry ], [ %11, %nest.exit ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit1
  %add.lcssa.lcssa = phi i32 [ %14, %nest.exit1 ]
  ret i32 %add.lcssa.lcssa
}

define float @change_reassoc_sum(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi float [ 0.000000e+00, %nest.ph ], [ %11, %nest.exit ]
  %1 = phi i64 [ 0, %nest.ph ], [ %12, %nest.exit ]
  %2 = mul i64 %1, 64
  %3 = getelementptr i8, ptr %a, i64 %2
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %4 = phi float [ %0, %nest.ph1 ], [ %add, %nest.body1 ]
  %5 = phi i64 [ 0, %nest.ph1 ], [ %9, %nest.body1 ]
  %6 = mul i64 %5, 4
  %7 = getelementptr i8, ptr %3, i64 %6
  %8 = load float, ptr %7, align 4, !llvm.access.group !12
  %add = fadd reassoc float %4, %8
  %9 = add nuw nsw i64 %5, 1
  %10 = icmp slt i64 %9, 4
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !13

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %11 = phi float [ %0, %nest.body ], [ %add, %nest.body1 ]
  %12 = add nuw nsw i64 %1, 1
  %13 = icmp slt i64 %12, 4
  br i1 %13, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry
  %14 = phi float [ 0.000000e+00, %entry ], [ %11, %nest.exit ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit1
  %add.lcssa.lcssa = phi float [ %14, %nest.exit1 ]
  ret float %add.lcssa.lcssa
}

define float @keep_float_sum(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %s = phi float [ %add.lcssa, %end ], [ 0.000000e+00, %entry ]
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s1 = phi float [ %add, %body3 ], [ %s, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x float], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x float], ptr %at, i64 0, i64 %j
  %0 = load float, ptr %at4
  %add = fadd float %s1, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi float [ %add, %body3 ]
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  %add.lcssa.lcssa = phi float [ %add.lcssa, %end ]
  ret float %add.lcssa.lcssa
}

define i32 @keep_hash(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %h = phi i32 [ %add.lcssa, %end ], [ 0, %entry ]
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %h1 = phi i32 [ %add, %body3 ], [ %h, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %mul = mul i32 %h1, 31
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add i32 %mul, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi i32 [ %add, %body3 ]
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  %add.lcssa.lcssa = phi i32 [ %add.lcssa, %end ]
  ret i32 %add.lcssa.lcssa
}

define void @keep_running_sum(ptr noalias %a, ptr noalias %y) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %s = phi i32 [ %add.lcssa, %end ], [ 0, %entry ]
  %j = phi i64 [ %inc7, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %s1 = phi i32 [ %add, %body3 ], [ %s, %cond1.preheader ]
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  %0 = load i32, ptr %at4
  %add = add nsw i32 %s1, %0
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %add.lcssa = phi i32 [ %add, %body3 ]
  %at5 = getelementptr inbounds i32, ptr %y, i64 %j
  store i32 %add.lcssa, ptr %at5
  %inc7 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc7, 4
  br i1 %cmp, label %cond1.preheader, label %end8

end8:                                             ; preds = %end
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
!9 = distinct !{}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.parallel_accesses", !9}
!12 = distinct !{}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.parallel_accesses", !12}
; @change_column_sums, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_column_sums, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_integer_sum, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_integer_sum, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_reassoc_sum, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_reassoc_sum, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @keep_float_sum, loop %cond1.preheader: loop-interchange: each of its trips hands a value to the next, and another order would change that
; @keep_hash, loop %cond1.preheader: loop-interchange: each of its trips hands a value to the next, and another order would change that
; @keep_running_sum, loop %cond1.preheader: loop-interchange: each of its trips hands a value to the next, and another order would change that
