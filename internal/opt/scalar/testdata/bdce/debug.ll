; %word loses its high bits, so its variable loses its value. %byte keeps both.
define i8 @change_unread_bits(i32 %x, i32 %y) !dbg !3 {
  %high = shl i32 %x, 8
  %word = or i32 %high, %y
    #dbg_value(i32 %word, !4, !DIExpression(), !6)
  %byte = trunc i32 %word to i8
    #dbg_value(i8 %byte, !5, !DIExpression(), !6)
  ret i8 %byte
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "word", scope: !3)
!5 = !DILocalVariable(name: "byte", scope: !3)
!6 = !DILocation(line: 1, scope: !3)
