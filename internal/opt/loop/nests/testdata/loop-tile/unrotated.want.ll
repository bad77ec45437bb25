define void @change_transpose(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = freeze i64 %n
  %1 = icmp ule i64 %0, 562949953421311
  %2 = add i64 %0, -1
  %3 = icmp sge i64 %2, 0
  %4 = and i1 %1, %3
  br i1 %4, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  %5 = icmp slt i64 0, %0
  br i1 %5, label %nest.ph, label %nest.exit3

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit2, %nest.ph
  %6 = phi i64 [ 0, %nest.ph ], [ %31, %nest.exit2 ]
  %7 = add i64 %6, 2
  %8 = call i64 @llvm.smin.i64(i64 %0, i64 %7)
  br i1 true, label %nest.ph1, label %nest.exit2

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit1, %nest.ph1
  %9 = phi i64 [ 0, %nest.ph1 ], [ %29, %nest.exit1 ]
  %10 = icmp slt i64 %6, %8
  %11 = add i64 %9, 2
  %12 = call i64 @llvm.smin.i64(i64 5, i64 %11)
  br i1 %10, label %nest.ph2, label %nest.exit1

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit, %nest.ph2
  %13 = phi i64 [ %6, %nest.ph2 ], [ %27, %nest.exit ]
  %14 = icmp slt i64 %9, %12
  %15 = mul i64 %13, 4
  %16 = getelementptr i8, ptr %b, i64 %15
  %17 = mul i64 %13, 64
  %18 = getelementptr i8, ptr %a, i64 %17
  br i1 %14, label %nest.ph3, label %nest.exit

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.body3, %nest.ph3
  %19 = phi i64 [ %9, %nest.ph3 ], [ %25, %nest.body3 ]
  %20 = mul i64 %19, 64
  %21 = getelementptr i8, ptr %16, i64 %20
  %22 = load i32, ptr %21, align 4, !llvm.access.group !0
  %23 = mul i64 %19, 4
  %24 = getelementptr i8, ptr %18, i64 %23
  store i32 %22, ptr %24, align 4, !llvm.access.group !0
  %25 = add nuw nsw i64 %19, 1
  %26 = icmp slt i64 %25, %12
  br i1 %26, label %nest.body3, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body3, %nest.body2
  %27 = add nuw nsw i64 %13, 1
  %28 = icmp slt i64 %27, %8
  br i1 %28, label %nest.body2, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %nest.body1
  %29 = add nuw nsw i64 %9, 2
  %30 = icmp slt i64 %29, 5
  br i1 %30, label %nest.body1, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.body
  %31 = add nuw nsw i64 %6, 2
  %32 = icmp slt i64 %31, %0
  br i1 %32, label %nest.body, label %nest.exit3

nest.exit3:                                       ; preds = %nest.exit2, %entry.nest
  br label %end9.joined

entry.original:                                   ; preds = %entry
  br label %cond

cond:                                             ; preds = %entry.original, %end
  %i = phi i64 [ 0, %entry.original ], [ %inc8, %end ]
  %cmp = icmp slt i64 %i, %n
  br i1 %cmp, label %cond1.preheader, label %end9

cond1.preheader:                                  ; preds = %cond
  br label %cond1

cond1:                                            ; preds = %body3, %cond1.preheader
  %j = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %cmp2 = icmp slt i64 %j, 5
  br i1 %cmp2, label %body3, label %end

body3:                                            ; preds = %cond1
  %at = getelementptr inbounds [16 x i32], ptr %b, i64 %j
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %i
  %33 = load i32, ptr %at4
  %at5 = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at6 = getelementptr inbounds [16 x i32], ptr %at5, i64 0, i64 %j
  store i32 %33, ptr %at6
  %inc = add nsw i64 %j, 1
  br label %cond1, !llvm.loop !3

end:                                              ; preds = %cond1
  %inc8 = add nsw i64 %i, 1
  br label %cond, !llvm.loop !5

end9:                                             ; preds = %cond
  br label %end9.joined

end9.joined:                                      ; preds = %nest.exit3, %end9
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.nest.done"}
!5 = distinct !{!5, !4}
; @change_transpose, loop %cond: loop-tile: tiled with 2 trips on each of 2 sides
; @change_transpose, loop %cond1: loop-tile: tiled with 2 trips on each of 2 sides
; @change_transpose, loop %cond: loop-tile: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
