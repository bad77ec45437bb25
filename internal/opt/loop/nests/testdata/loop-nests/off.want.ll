define void @keep_columns(ptr %a) {
entry:
  br label %cond1.preheader

cond1.preheader:                                  ; preds = %end, %entry
  %j = phi i64 [ %inc6, %end ], [ 0, %entry ]
  br label %body3

body3:                                            ; preds = %body3, %cond1.preheader
  %i = phi i64 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %at = getelementptr inbounds [16 x i32], ptr %a, i64 %i
  %at4 = getelementptr inbounds [16 x i32], ptr %at, i64 0, i64 %j
  store i32 0, ptr %at4
  %inc = add nsw i64 %i, 1
  %cmp2 = icmp slt i64 %inc, 4
  br i1 %cmp2, label %body3, label %end

end:                                              ; preds = %body3
  %inc6 = add nsw i64 %j, 1
  %cmp = icmp slt i64 %inc6, 4
  br i1 %cmp, label %cond1.preheader, label %end7

end7:                                             ; preds = %end
  ret void
}

define void @keep_neighbours(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:                                  ; preds = %body
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8

end8:                                             ; preds = %body4
  ret void
}

define void @change_pragma(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %9, %nest.exit ]
  %1 = mul i64 %0, 64
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %7, %nest.body1 ]
  %conv = trunc i64 %3 to i32
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %2, i64 %4
  store i32 %conv, ptr %5, align 4, !llvm.access.group !0
  %6 = getelementptr i8, ptr %5, i64 64
  store i32 %conv, ptr %6, align 4, !llvm.access.group !0
  %7 = add nuw nsw i64 %3, 1
  %8 = icmp slt i64 %7, 3
  br i1 %8, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %9 = add nuw nsw i64 %0, 2
  %10 = icmp slt i64 %9, 3
  br i1 %10, label %nest.body, label %nest.exit1, !llvm.loop !3

nest.exit1:                                       ; preds = %nest.exit, %entry
  %11 = phi i64 [ 0, %entry ], [ %9, %nest.exit ]
  br label %end7.joined

end7.joined:                                      ; preds = %nest.exit1
  ret void
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3}
; @change_pragma, loop %cond1.preheader: loop-nests: unrolled 2 times and jammed
; @change_pragma, loop %body3: loop-nests: jammed: 2 copies of it, from unrolling %cond1.preheader, run as one loop
