; flags: -mtriple=i686-linux-gnu
; A debugger computes in words of the size of an address, so it can do the narrow sum but not the wide one.
define void @change_two_widths(i32 %a, i64 %b) !dbg !4 {
  %narrow = add i32 %a, 1
    #dbg_value(i32 %narrow, !6, !DIExpression(), !5)
  %wide = add i64 %b, 1
    #dbg_value(i64 %wide, !7, !DIExpression(), !5)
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
!6 = !DILocalVariable(name: "narrow", scope: !4, file: !1, line: 1, type: !3)
!7 = !DILocalVariable(name: "wide", scope: !4, file: !1, line: 1, type: !3)
