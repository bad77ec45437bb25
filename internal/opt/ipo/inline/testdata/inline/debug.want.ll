define internal i32 @twice(i32 %x) !dbg !3 {
    #dbg_value(i32 %x, !4, !DIExpression(), !5)
  %y = shl i32 %x, 1, !dbg !5
  ret i32 %y, !dbg !5
}

define i32 @change_locations(i32 %a) !dbg !6 {
    #dbg_value(i32 %a, !4, !DIExpression(), !7)
  %y = shl i32 %a, 1, !dbg !7
    #dbg_value(i32 %y, !4, !DIExpression(), !9)
  %y1 = shl i32 %y, 1, !dbg !9
  ret i32 %y1, !dbg !11
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "twice", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", arg: 1, scope: !3)
!5 = !DILocation(line: 2, scope: !3)
!6 = distinct !DISubprogram(name: "caller", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocation(line: 2, scope: !3, inlinedAt: !8)
!8 = distinct !DILocation(line: 5, scope: !6)
!9 = !DILocation(line: 2, scope: !3, inlinedAt: !10)
!10 = distinct !DILocation(line: 5, scope: !6)
!11 = !DILocation(line: 5, scope: !6)
