declare void @use(i64)

define void @change_counter_stays_readable(i64 %n) !dbg !3 {
entry:
    #dbg_value(i64 0, !6, !DIExpression(), !8)
  %more = icmp slt i64 0, %n
  br i1 %more, label %body, label %exit

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %next, %body ], [ 0, %entry ]
    #dbg_value(i64 %i, !6, !DIExpression(), !8)
  call void @use(i64 %i)
  %next = add i64 %i, 1
    #dbg_value(i64 %next, !6, !DIExpression(), !8)
  %more1 = icmp slt i64 %next, %n
  br i1 %more1, label %body, label %exit

exit:                                             ; preds = %body, %entry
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
!6 = !DILocalVariable(name: "i", scope: !3, file: !1, line: 1, type: !7)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !3)
