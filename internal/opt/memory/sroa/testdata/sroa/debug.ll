define i32 @change_fragments(i32 %a, i32 %b) !dbg !3 {
  %s = alloca { i32, i32 }
    #dbg_declare(ptr %s, !4, !DIExpression(), !6)
  %f = getelementptr inbounds i8, ptr %s, i64 4
  store i32 %a, ptr %s
  store i32 %b, ptr %f
  %x = load i32, ptr %s
  %y = load i32, ptr %f
  %r = add i32 %x, %y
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
