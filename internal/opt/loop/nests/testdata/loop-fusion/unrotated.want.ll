define void @change_pair(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = freeze i64 %n
  %1 = icmp ule i64 %0, 9007199254740991
  %2 = add i64 %0, -1
  %3 = icmp sge i64 %2, 0
  %4 = and i1 %1, %3
  br i1 %4, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  %5 = icmp slt i64 0, %0
  br i1 %5, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %6 = phi i64 [ 0, %nest.ph ], [ %11, %nest.body ]
  %7 = mul i64 %6, 4
  %8 = getelementptr i8, ptr %a, i64 %7
  %9 = load i32, ptr %8, align 4, !llvm.access.group !0
  %add = add nsw i32 %9, 1
  %10 = getelementptr i8, ptr %b, i64 %7
  store i32 %add, ptr %10, align 4, !llvm.access.group !0
  %mul = mul nsw i32 %add, 3
  store i32 %mul, ptr %8, align 4, !llvm.access.group !0
  %11 = add nuw nsw i64 %6, 1
  %12 = icmp slt i64 %11, %0
  br i1 %12, label %nest.body, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body, %entry.nest
  br label %end10.joined

entry.original:                                   ; preds = %entry
  br label %cond

cond:                                             ; preds = %entry.original, %body
  %i = phi i64 [ 0, %entry.original ], [ %inc, %body ]
  %cmp = icmp slt i64 %i, %n
  br i1 %cmp, label %body, label %cond3.preheader

body:                                             ; preds = %cond
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %13 = load i32, ptr %at
  %add1 = add nsw i32 %13, 1
  %at1 = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %add1, ptr %at1
  %inc = add nsw i64 %i, 1
  br label %cond, !llvm.loop !3

cond3.preheader:                                  ; preds = %cond
  br label %cond3

cond3:                                            ; preds = %body5, %cond3.preheader
  %i2 = phi i64 [ %inc9, %body5 ], [ 0, %cond3.preheader ]
  %cmp4 = icmp slt i64 %i2, %n
  br i1 %cmp4, label %body5, label %end10

body5:                                            ; preds = %cond3
  %at6 = getelementptr inbounds i32, ptr %b, i64 %i2
  %14 = load i32, ptr %at6
  %mul1 = mul nsw i32 %14, 3
  %at7 = getelementptr inbounds i32, ptr %a, i64 %i2
  store i32 %mul1, ptr %at7
  %inc9 = add nsw i64 %i2, 1
  br label %cond3, !llvm.loop !5

end10:                                            ; preds = %cond3
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit, %end10
  ret void
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.nest.done"}
!5 = distinct !{!5, !4}
; @change_pair, loop %cond: loop-fusion: fused with %cond3, whose work it now does too
; @change_pair, loop %cond3: loop-fusion: fused into %cond
; @change_pair, loop %cond: loop-fusion: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
