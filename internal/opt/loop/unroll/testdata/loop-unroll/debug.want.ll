define void @change_copy(ptr noalias %p, ptr noalias %q, i64 %n) !dbg !3 {
entry:
    #dbg_value(i64 -1, !6, !DIExpression(), !8)
  br label %loop

loop:                                             ; preds = %loop1, %entry
  %i = phi i64 [ 3, %entry ], [ %next1, %loop1 ]
    #dbg_value(i64 %i, !9, !DIExpression(), !8)
  %from = getelementptr inbounds i64, ptr %p, i64 %i
  %x = load i64, ptr %from
    #dbg_value(i64 %x, !6, !DIExpression(), !8)
  %to = getelementptr inbounds i64, ptr %q, i64 %i
  store i64 %x, ptr %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop1, label %exit

loop1:                                            ; preds = %loop
    #dbg_value(i64 %next, !9, !DIExpression(), !8)
  %from1 = getelementptr inbounds i64, ptr %p, i64 %next
  %x1 = load i64, ptr %from1
    #dbg_value(i64 %x1, !6, !DIExpression(), !8)
  %to1 = getelementptr inbounds i64, ptr %q, i64 %next
  store i64 %x1, ptr %to1
  %next1 = add nsw i64 %next, 1
  %more1 = icmp slt i64 %next1, %n
  br i1 %more1, label %loop, label %exit, !llvm.loop !10

exit:                                             ; preds = %loop1, %loop
    #dbg_value(i64 poison, !12, !DIExpression(), !8)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocalVariable(name: "seen", scope: !3, file: !1, line: 1, type: !7)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !3)
!9 = !DILocalVariable(name: "i", scope: !3, file: !1, line: 1, type: !7)
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = !DILocalVariable(name: "last", scope: !3, file: !1, line: 1, type: !7)
