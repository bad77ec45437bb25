declare void @use(i64)

; The new header must say where i is, since the guard and the latch disagree.
define void @change_counter_stays_readable(i64 %n) !dbg !4 {
entry:
  br label %test
test:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
    #dbg_value(i64 %i, !6, !DIExpression(), !5)
  %more = icmp slt i64 %i, %n
  br i1 %more, label %body, label %exit
body:
  call void @use(i64 %i)
  %next = add i64 %i, 1
  br label %test
exit:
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
