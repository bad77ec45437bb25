define ptr @change_fragments(i32 %n) !dbg !3 {
entry:
    #dbg_value(i16 1, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !9)
    #dbg_value(i16 2, !7, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !9)
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 16
  store i32 %n, ptr %1, align 4
  store ptr @change_fragments.resume, ptr %memory, align 8
  store ptr @change_fragments.destroy, ptr %0, align 8
  call void @use(i32 0), !dbg !10
    #dbg_value(i8 poison, !7, !DIExpression(DW_OP_LLVM_fragment, 8, 8), !9)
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

define internal fastcc void @change_fragments.resume(ptr noundef nonnull align 8 %frame) !dbg !12 {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  br label %entry.resume

entry.resume:                                     ; preds = %entry
    #dbg_value(i16 2, !15, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !16)
  %n.reload = load i32, ptr %0, align 4
  br label %resumed

resumed:                                          ; preds = %entry.resume
  call void @use(i32 %n.reload), !dbg !17
  br label %cleanup

cleanup:                                          ; preds = %resumed
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

define internal fastcc void @change_fragments.destroy(ptr noundef nonnull align 8 %frame) !dbg !19 {
entry:
  br label %entry.destroy

entry.destroy:                                    ; preds = %entry
    #dbg_value(i16 2, !21, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !22)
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
!6 = !{!7}
!7 = !DILocalVariable(name: "n", arg: 1, scope: !3, type: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DILocation(line: 1, scope: !3)
!10 = !DILocation(line: 2, scope: !11)
!11 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2)
!12 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !13, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14, linkageName: "change_fragments.resume")
!13 = !DISubroutineType(cc: DW_CC_nocall, types: !5)
!14 = !{!15}
!15 = !DILocalVariable(name: "n", arg: 1, scope: !12, type: !8)
!16 = !DILocation(line: 1, scope: !12)
!17 = !DILocation(line: 2, scope: !18)
!18 = distinct !DILexicalBlock(scope: !12, file: !1, line: 2)
!19 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !13, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20, linkageName: "change_fragments.destroy")
!20 = !{!21}
!21 = !DILocalVariable(name: "n", arg: 1, scope: !19, type: !8)
!22 = !DILocation(line: 1, scope: !19)
