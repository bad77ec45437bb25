; flags: -unroll-count=2
; After the loop, last must not show what the first copy of the body loaded.
define void @change_copy(ptr noalias %p, ptr noalias %q, i64 %n) !dbg !4 {
entry:
    #dbg_value(i64 -1, !7, !DIExpression(), !5)
  br label %loop
loop:
  %i = phi i64 [ 3, %entry ], [ %next, %loop ]
    #dbg_value(i64 %i, !6, !DIExpression(), !5)
  %from = getelementptr inbounds i64, ptr %p, i64 %i
  %x = load i64, ptr %from
    #dbg_value(i64 %x, !7, !DIExpression(), !5)
  %to = getelementptr inbounds i64, ptr %q, i64 %i
  store i64 %x, ptr %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
    #dbg_value(i64 %x, !8, !DIExpression(), !5)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocation(line: 2, scope: !4)
!6 = !DILocalVariable(name: "i", scope: !4, file: !1, line: 1, type: !3)
!7 = !DILocalVariable(name: "seen", scope: !4, file: !1, line: 1, type: !3)
!8 = !DILocalVariable(name: "last", scope: !4, file: !1, line: 1, type: !3)
