; A debugger that called @change_callee as the source declares it would put %b in the wrong register.
define internal i32 @change_callee(i32 %a, i32 %b) !dbg !3 {
  ret i32 %b
}

; It shares the callee's type, and may still be called.
define i32 @change_caller(i32 %a, i32 %b) !dbg !4 {
  %r = call i32 @change_callee(i32 %a, i32 %b), !dbg !7
  ret i32 %r
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "callee", file: !2, type: !5, spFlags: DISPFlagDefinition, unit: !1)
!4 = distinct !DISubprogram(name: "caller", file: !2, type: !5, spFlags: DISPFlagDefinition, unit: !1)
!5 = !DISubroutineType(types: !{!6, !6, !6})
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 2, scope: !4)
