; The record of the lower half is stale by the suspension, so no part may repeat it. That of the upper half still holds.
define ptr @change_fragments(i32 %n) presplitcoroutine !dbg !3 {
entry:
    #dbg_value(i16 1, !6, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !9)
    #dbg_value(i16 2, !6, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !9)
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @use(i32 0), !dbg !10
    #dbg_value(i8 poison, !6, !DIExpression(DW_OP_LLVM_fragment, 8, 8), !9)
  %s1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s1, label %end [ i8 0, label %resumed  i8 1, label %cleanup ]
resumed:
  call void @use(i32 %n), !dbg !10
  br label %cleanup
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.cpp", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!6})
!4 = !DISubroutineType(types: !{null})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "n", arg: 1, scope: !3, type: !5)
!8 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2)
!9 = !DILocation(line: 1, scope: !3)
!10 = !DILocation(line: 2, scope: !8)

declare ptr @malloc(i64) nounwind
declare void @free(ptr) nounwind
declare void @use(i32)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare i8 @llvm.coro.suspend(token, i1) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare void @llvm.coro.end(ptr, i1, token) nounwind
