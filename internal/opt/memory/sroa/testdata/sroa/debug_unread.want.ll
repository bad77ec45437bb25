define void @change_only_written(i32 %low, i32 %high, ptr %other) !dbg !3 {
    #dbg_value(i32 %low, !6, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !8)
    #dbg_value(i32 %high, !6, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !8)
    #dbg_value(i1 poison, !6, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !8)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocalVariable(name: "pair", scope: !3, file: !1, line: 1, type: !7)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !3)
