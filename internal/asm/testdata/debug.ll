; ModuleID = 'debug.ll'

define i32 @f(i32 %x, ptr %p) !dbg !3 {
    #dbg_value(i32 %later, !4, !DIExpression(DW_OP_plus_uconst, 1), !5)
    #dbg_value(!DIArgList(i32 %x, i32 7), !4, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_mul), !5)
    #dbg_declare(!{}, !4, !DIExpression(), !5)
  %later = add i32 %x, 1, !dbg !6
    #dbg_assign(i32 %x, !4, !DIExpression(), !7, ptr %p, !DIExpression(), !5)
    #dbg_label(!8, !5)
  ret i32 %later, !dbg !5
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: true, emissionKind: FullDebug)
!2 = !DIFile(filename: "a\22.c", directory: "")
!3 = distinct !DISubprogram(name: "f", file: !2, line: 1, type: null, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1)
!4 = !DILocalVariable(name: "x", arg: 1, scope: !3)
!5 = !DILocation(line: 0, scope: !3)
!6 = !DILocation(line: 2, column: 3, scope: !3, inlinedAt: !5, isImplicitCode: true)
!7 = distinct !DIAssignID()
!8 = !DILabel(scope: !3, name: "end", file: !2, line: 3)
