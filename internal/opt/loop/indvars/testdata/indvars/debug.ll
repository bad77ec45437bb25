; flags: -mtriple=x86_64-linux-gnu
; The loop comes to leave on its first trip, so at must not show that trip's value afterwards.
define i32 @change_exits_are_predicated(i64 %n, i64 %m) !dbg !4 {
entry:
  br label %loop
loop:
  %at = phi i64 [ 0, %entry ], [ %next, %latch ]
    #dbg_value(i64 %at, !6, !DIExpression(), !5)
  %hit = icmp eq i64 %at, %m
  br i1 %hit, label %found, label %latch
latch:
  %next = add nuw i64 %at, 1
  %more = icmp ult i64 %at, %n
  br i1 %more, label %loop, label %missed
found:
  ret i32 1
missed:
  ret i32 0
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocation(line: 2, scope: !4)
!6 = !DILocalVariable(name: "at", scope: !4, file: !1, line: 1, type: !3)
