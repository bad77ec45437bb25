define i32 @change_fragments(i32 %a, i32 %b) !dbg !3 {
    #dbg_value(i32 %a, !4, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !6)
    #dbg_value(i32 %b, !4, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !6)
  %r = add i32 %a, %b
  ret i32 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "pair", scope: !3, type: !5)
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "pair", size: 64)
!6 = !DILocation(line: 2, scope: !3)
