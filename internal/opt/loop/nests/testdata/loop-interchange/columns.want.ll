define void @change_columns(ptr %a, i64 %n, i64 %m) {
entry:
  %cmp = icmp slt i64 0, %m
  br i1 %cmp, label %cond1.preheader.preheader, label %end7

cond1.preheader.preheader:                        ; preds = %entry
  %cmp2 = icmp slt i64 0, %n
  %cmp2.fr = freeze i1 %cmp2
  br i1 %cmp2.fr, label %cond1.preheader.preheader.nest, label %cond1.preheader.preheader.original

cond1.preheader.preheader.nest:                   ; preds = %cond1.preheader.preheader
  %0 = freeze i64 %m
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp ule i64 %1, 67108863
  %3 = freeze i64 %n
  %4 = icmp ule i64 %3, 67108863
  %5 = and i1 %2, %4
  %6 = add i64 %3, -1
  %7 = icmp sge i64 %6, 0
  %8 = and i1 %5, %7
  br i1 %8, label %cond1.preheader.preheader.nest.nest, label %cond1.preheader.preheader.original

cond1.preheader.preheader.nest.nest:              ; preds = %cond1.preheader.preheader.nest
  %9 = icmp slt i64 0, %3
  %10 = mul i64 %1, 4
  br i1 %9, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %cond1.preheader.preheader.nest.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %11 = phi i64 [ 0, %nest.ph ], [ %21, %nest.exit ]
  %12 = icmp slt i64 0, %1
  %13 = mul i64 %11, %10
  %14 = getelementptr i8, ptr %a, i64 %13
  br i1 %12, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %15 = phi i64 [ 0, %nest.ph1 ], [ %19, %nest.body1 ]
  %16 = mul i64 %15, 4
  %17 = getelementptr i8, ptr %14, i64 %16
  %18 = load i32, ptr %17, align 4, !llvm.access.group !0
  %add4 = add nsw i32 %18, 1
  store i32 %add4, ptr %17, align 4, !llvm.access.group !0
  %19 = add nuw nsw i64 %15, 1
  %20 = icmp slt i64 %19, %1
  br i1 %20, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %21 = add nuw nsw i64 %11, 1
  %22 = icmp slt i64 %21, %3
  br i1 %22, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %cond1.preheader.preheader.nest.nest
  br label %end7.loopexit.joined

cond1.preheader.preheader.original:               ; preds = %cond1.preheader.preheader.nest, %cond1.preheader.preheader
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %cond1.preheader.preheader.original, %end
  %j = phi i64 [ %inc6, %end ], [ 0, %cond1.preheader.preheader.original ]
  %cmp2.2 = icmp slt i64 0, %n
  br i1 %cmp2.2, label %body3.preheader, label %end

body3.preheader:                                  ; preds = %cond1.preheader
  br label %body3

body3:                                            ; preds = %body3, %body3.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %body3.preheader ]
  %mul = mul nsw i64 %i, %m
  %add = add nsw i64 %mul, %j
  %at = getelementptr inbounds i32, ptr %a, i64 %add
  %23 = load i32, ptr %at
  %add4.1 = add nsw i32 %23, 1
  store i32 %add4.1, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp2.1 = icmp slt i64 %inc, %n
  br i1 %cmp2.1, label %body3, label %end.loopexit, !llvm.loop !3

end.loopexit:                                     ; preds = %body3
  br label %end

end:                                              ; preds = %end.loopexit, %cond1.preheader
  %inc6 = add nsw i64 %j, 1
  %cmp1 = icmp slt i64 %inc6, %m
  br i1 %cmp1, label %cond1.preheader, label %end7.loopexit, !llvm.loop !5

end7.loopexit:                                    ; preds = %end
  br label %end7.loopexit.joined

end7.loopexit.joined:                             ; preds = %nest.exit1, %end7.loopexit
  br label %end7

end7:                                             ; preds = %end7.loopexit.joined, %entry
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.nest.done"}
!5 = distinct !{!5, !4}
; @change_columns, loop %body3: loop-interchange: interchanged with %cond1.preheader, which now runs inside it
; @change_columns, loop %cond1.preheader: loop-interchange: interchanged, to become the innermost loop
; @change_columns, loop %cond1.preheader: loop-interchange: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
