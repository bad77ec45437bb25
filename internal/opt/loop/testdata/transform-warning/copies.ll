; The first two are copies of one loop.
define void @keep_one_warning_for_each_line(i1 %c) !dbg !6 {
entry:
  br label %first
first:
  br i1 %c, label %first, label %second, !llvm.loop !0
second:
  br i1 %c, label %second, label %third, !llvm.loop !1
third:
  br i1 %c, label %third, label %exit, !llvm.loop !2
exit:
  ret void
}

define void @keep_one_warning_without_lines(i1 %c) {
entry:
  br label %first
first:
  br i1 %c, label %first, label %second, !llvm.loop !10
second:
  br i1 %c, label %second, label %third, !llvm.loop !11
third:
  br i1 %c, label %third, label %exit, !llvm.loop !12
exit:
  ret void
}

!llvm.dbg.cu = !{!7}
!llvm.module.flags = !{!9}

!0 = distinct !{!0, !4, !3}
!1 = distinct !{!1, !4, !3}
!2 = distinct !{!2, !5, !3}
!3 = !{!"llvm.loop.unroll.full"}
!4 = !DILocation(line: 3, column: 5, scope: !6)
!5 = !DILocation(line: 8, column: 5, scope: !6)
!6 = distinct !DISubprogram(name: "f", file: !8, line: 1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !7)
!7 = distinct !DICompileUnit(language: DW_LANG_C11, file: !8, emissionKind: LineTablesOnly)
!8 = !DIFile(filename: "a.c", directory: "")
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = distinct !{!10, !3}
!11 = distinct !{!11, !3}
!12 = distinct !{!12, !3}
