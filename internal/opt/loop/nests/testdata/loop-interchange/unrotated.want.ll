define void @change_copy(ptr %a, ptr %b, i32 %n) {
entry:
  %0 = freeze i32 %n
  %1 = zext i32 %0 to i64
  %2 = icmp ule i64 %1, 67108863
  %3 = add i64 %1, -1
  %4 = icmp sge i64 %3, 0
  %5 = and i1 %2, %4
  %6 = ptrtoint ptr %b to i64
  %7 = ptrtoint ptr %a to i64
  %8 = sub i64 %6, %7
  %9 = mul i64 %1, -4
  %10 = mul i64 %1, %9
  %11 = add i64 %10, 1
  %12 = sub i64 %8, %11
  %13 = mul i64 %1, 8
  %14 = mul i64 %1, %13
  %15 = add i64 %14, -2
  %16 = icmp ugt i64 %12, %15
  %17 = freeze i1 %16
  %18 = and i1 %5, %17
  br i1 %18, label %entry.nest, label %entry.original

entry.nest:                                       ; preds = %entry
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %19 = icmp slt i64 0, %1
  %20 = mul i64 %1, 4
  br i1 %19, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %entry.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %21 = phi i64 [ 0, %nest.ph ], [ %33, %nest.exit ]
  %22 = icmp slt i64 0, %1
  %23 = mul i64 %21, %20
  %24 = getelementptr i8, ptr %b, i64 %23
  %25 = getelementptr i8, ptr %a, i64 %23
  br i1 %22, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %26 = phi i64 [ 0, %nest.ph1 ], [ %31, %nest.body1 ]
  %27 = mul i64 %26, 4
  %28 = getelementptr i8, ptr %24, i64 %27
  %29 = load i32, ptr %28, align 4, !noalias !0, !llvm.access.group !3
  %30 = getelementptr i8, ptr %25, i64 %27
  store i32 %29, ptr %30, align 4, !alias.scope !0, !llvm.access.group !3
  %31 = add nuw nsw i64 %26, 1
  %32 = icmp slt i64 %31, %1
  br i1 %32, label %nest.body1, label %nest.exit, !llvm.loop !4

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %33 = add nuw nsw i64 %21, 1
  %34 = icmp slt i64 %33, %1
  br i1 %34, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %entry.nest
  br label %end10.joined

entry.original:                                   ; preds = %entry
  br label %cond

cond:                                             ; preds = %entry.original, %end
  %j = phi i32 [ 0, %entry.original ], [ %inc9, %end ]
  %cmp = icmp slt i32 %j, %n
  br i1 %cmp, label %cond1.preheader, label %end10

cond1.preheader:                                  ; preds = %cond
  br label %cond1

cond1:                                            ; preds = %body3, %cond1.preheader
  %i = phi i32 [ %inc, %body3 ], [ 0, %cond1.preheader ]
  %cmp2 = icmp slt i32 %i, %n
  br i1 %cmp2, label %body3, label %end

body3:                                            ; preds = %cond1
  %mul = mul nsw i32 %i, %n
  %add = add nsw i32 %mul, %j
  %idxprom = sext i32 %add to i64
  %at = getelementptr inbounds i32, ptr %b, i64 %idxprom
  %35 = load i32, ptr %at
  %mul4 = mul nsw i32 %i, %n
  %add5 = add nsw i32 %mul4, %j
  %idxprom6 = sext i32 %add5 to i64
  %at7 = getelementptr inbounds i32, ptr %a, i64 %idxprom6
  store i32 %35, ptr %at7
  %inc = add nsw i32 %i, 1
  br label %cond1, !llvm.loop !6

end:                                              ; preds = %cond1
  %inc9 = add nsw i32 %j, 1
  br label %cond, !llvm.loop !8

end10:                                            ; preds = %cond
  br label %end10.joined

end10.joined:                                     ; preds = %nest.exit1, %end10
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = distinct !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.parallel_accesses", !3}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.nest.done"}
!8 = distinct !{!8, !7}
; @change_copy, loop %cond1: loop-interchange: interchanged with %cond, which now runs inside it
; @change_copy, loop %cond: loop-interchange: interchanged, to become the innermost loop
; @change_copy, loop %cond: loop-interchange: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
