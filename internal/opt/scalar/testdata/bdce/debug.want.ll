define i8 @change_unread_bits(i32 %x, i32 %y) !dbg !3 {
  %high = shl i32 0, 8
  %word = or i32 %high, %y
    #dbg_value(i32 poison, !4, !DIExpression(), !5)
  %byte = trunc i32 %word to i8
    #dbg_value(i8 %byte, !6, !DIExpression(), !5)
  ret i8 %byte
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "word", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = !DILocalVariable(name: "byte", scope: !3)
