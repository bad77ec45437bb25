; ModuleID = 'a.ll'

define void @a(ptr %p) !dbg !4 {
    #dbg_value(ptr %p, !16, !DIExpression(), !17)
  call void @b(ptr %p), !dbg !18
  ret void
}

define void @b(ptr %p) !dbg !14 {
    #dbg_value(ptr %p, !19, !DIExpression(), !20)
  ret void
}

define void @c() {
  ret void
}

!llvm.dbg.cu = !{!0, !11}
!llvm.module.flags = !{!15}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug, retainedTypes: !2)
!1 = !DIFile(filename: "a.cpp", directory: "/")
!2 = !{!3, !7}
!3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "L", scope: !4, size: 8, identifier: "local")
!4 = distinct !DISubprogram(name: "a", file: !1, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !6)
!6 = !{}
!7 = !DISubprogram(name: "m", linkageName: "_ZN1S1mEv", scope: !8, file: !1, spFlags: 0)
!8 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", file: !9, size: 8, elements: !10, identifier: "_ZTS1S")
!9 = !DIFile(filename: "b.cpp", directory: "/")
!10 = !{!7}
!11 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !9, emissionKind: FullDebug, retainedTypes: !12)
!12 = !{!13}
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "L", scope: !14, size: 8, identifier: "local")
!14 = distinct !DISubprogram(name: "b", file: !9, type: !5, spFlags: DISPFlagDefinition, unit: !11)
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !DILocalVariable(name: "p", scope: !4, type: !8)
!17 = !DILocation(line: 1, scope: !4)
!18 = !DILocation(line: 0, scope: !4)
!19 = !DILocalVariable(name: "p", scope: !14, type: !8)
!20 = !DILocation(line: 1, scope: !14)
