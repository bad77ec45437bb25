define void @keep_one_warning_for_each_line(i1 %c) !dbg !3 {
entry:
  br label %first

first:                                            ; preds = %first, %entry
  br i1 %c, label %first, label %second, !llvm.loop !6

second:                                           ; preds = %second, %first
  br i1 %c, label %second, label %third, !llvm.loop !9

third:                                            ; preds = %third, %second
  br i1 %c, label %third, label %exit, !llvm.loop !10

exit:                                             ; preds = %third
  ret void
}

define void @keep_one_warning_without_lines(i1 %c) {
entry:
  br label %first

first:                                            ; preds = %first, %entry
  br i1 %c, label %first, label %second, !llvm.loop !12

second:                                           ; preds = %second, %first
  br i1 %c, label %second, label %third, !llvm.loop !13

third:                                            ; preds = %third, %second
  br i1 %c, label %third, label %exit, !llvm.loop !14

exit:                                             ; preds = %third
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = distinct !{!6, !7, !8}
!7 = !DILocation(line: 3, column: 5, scope: !3)
!8 = !{!"llvm.loop.unroll.full"}
!9 = distinct !{!9, !7, !8}
!10 = distinct !{!10, !11, !8}
!11 = !DILocation(line: 8, column: 5, scope: !3)
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !8}
!14 = distinct !{!14, !8}
; warning: a.c:3:5: loop not unrolled as its pragma asks; -pass-remarks-missed=loop-unroll says why
; warning: a.c:8:5: loop not unrolled as its pragma asks; -pass-remarks-missed=loop-unroll says why
; warning: @keep_one_warning_without_lines, loop %first and %second and %third: loop not unrolled as its pragma asks; -pass-remarks-missed=loop-unroll says why
