define ptr @change_described(i32 %n) !dbg !3 {
entry:
    #dbg_value(i32 %n, !7, !DIExpression(), !11)
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 20
  %local.addr = getelementptr inbounds i8, ptr %memory, i64 16
  store i32 %n, ptr %1, align 4
  store ptr @change_described.resume, ptr %memory, align 8
  store ptr @change_described.destroy, ptr %0, align 8
    #dbg_declare(ptr %memory, !9, !DIExpression(DW_OP_plus_uconst, 16), !12)
  call void @see(ptr %local.addr), !dbg !12
  br label %end

end:                                              ; preds = %entry
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

; Function Attrs: nounwind
declare void @free(ptr) #0

declare void @use(i32)

declare void @see(ptr)

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #1

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #0

define internal fastcc void @change_described.resume(ptr noundef nonnull align 8 %frame) !dbg !13 {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 20
    #dbg_declare(ptr %frame, !17, !DIExpression(DW_OP_plus_uconst, 16), !19)
  br label %entry.resume

entry.resume:                                     ; preds = %entry
    #dbg_value(ptr %frame, !16, !DIExpression(DW_OP_plus_uconst, 20, DW_OP_deref), !20)
  %n.reload = load i32, ptr %0, align 4
  br label %resumed

resumed:                                          ; preds = %entry.resume
  call void @use(i32 %n.reload), !dbg !19
  br label %cleanup

cleanup:                                          ; preds = %resumed
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_described.destroy(ptr noundef nonnull align 8 %frame) !dbg !21 {
entry:
    #dbg_declare(ptr %frame, !24, !DIExpression(DW_OP_plus_uconst, 16), !26)
  br label %entry.destroy

entry.destroy:                                    ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %entry.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.cpp", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !6)
!4 = !DISubroutineType(types: !5)
!5 = !{null}
!6 = !{!7, !9}
!7 = !DILocalVariable(name: "n", arg: 1, scope: !3, type: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DILocalVariable(name: "local", scope: !10, type: !8)
!10 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2)
!11 = !DILocation(line: 1, scope: !3)
!12 = !DILocation(line: 2, scope: !10)
!13 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !14, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15, linkageName: "change_described.resume")
!14 = !DISubroutineType(cc: DW_CC_nocall, types: !5)
!15 = !{!16, !17}
!16 = !DILocalVariable(name: "n", arg: 1, scope: !13, type: !8)
!17 = !DILocalVariable(name: "local", scope: !18, type: !8)
!18 = distinct !DILexicalBlock(scope: !13, file: !1, line: 2)
!19 = !DILocation(line: 2, scope: !18)
!20 = !DILocation(line: 1, scope: !13)
!21 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !14, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !22, linkageName: "change_described.destroy")
!22 = !{!23, !24}
!23 = !DILocalVariable(name: "n", arg: 1, scope: !21, type: !8)
!24 = !DILocalVariable(name: "local", scope: !25, type: !8)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 2)
!26 = !DILocation(line: 2, scope: !25)
