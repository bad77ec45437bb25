; Nothing reads the object, but a debugger can.
define void @change_only_written(i32 %low, i32 %high, ptr %other) !dbg !4 {
  %pair = alloca [8 x i8]
    #dbg_declare(ptr %pair, !6, !DIExpression(), !5)
  store i32 %low, ptr %pair
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %high, ptr %second
  call void @llvm.memcpy.p0.p0.i64(ptr %second, ptr %other, i64 4, i1 false)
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
!6 = !DILocalVariable(name: "pair", scope: !4, file: !1, line: 1, type: !3)
