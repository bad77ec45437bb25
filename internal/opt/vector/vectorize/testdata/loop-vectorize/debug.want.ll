define void @change_copy(ptr noalias %p, ptr noalias %q, i64 %n) !dbg !3 {
entry:
    #dbg_value(i64 -1, !6, !DIExpression(), !8)
  %0 = call i64 @llvm.smax.i64(i64 %n, i64 4)
  %1 = add i64 %0, -3
  %2 = icmp uge i64 %1, 4
  %3 = getelementptr i8, ptr %p, i64 24
  %4 = getelementptr i8, ptr %q, i64 24
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %5 = urem i64 %1, 4
  %6 = sub i64 %1, %5
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
    #dbg_value(i64 poison, !6, !DIExpression(), !8)
    #dbg_value(i64 %index, !9, !DIExpression(DW_OP_plus_uconst, 3, DW_OP_stack_value), !8)
  %7 = mul i64 %index, 8
  %8 = getelementptr i8, ptr %3, i64 %7
  %x.wide = load <4 x i64>, ptr %8, align 4
  %9 = getelementptr i8, ptr %4, i64 %7
  store <4 x i64> %x.wide, ptr %9, align 4
  %10 = add nuw i64 %index, 4
  %11 = icmp eq i64 %10, %6
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %vector.body
    #dbg_value(i64 poison, !9, !DIExpression(), !8)
    #dbg_value(i64 poison, !6, !DIExpression(), !8)
  %12 = add i64 3, %6
  %13 = icmp eq i64 %1, %6
  br i1 %13, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 3, %entry ], [ %12, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
    #dbg_value(i64 %i, !9, !DIExpression(), !8)
  %from = getelementptr inbounds i64, ptr %p, i64 %i
  %x = load i64, ptr %from
    #dbg_value(i64 %x, !6, !DIExpression(), !8)
  %to = getelementptr inbounds i64, ptr %q, i64 %i
  store i64 %x, ptr %to
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %middle.block, %loop
    #dbg_value(i64 poison, !14, !DIExpression(), !8)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocalVariable(name: "seen", scope: !3, file: !1, line: 1, type: !7)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !3)
!9 = !DILocalVariable(name: "i", scope: !3, file: !1, line: 1, type: !7)
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.isvectorized", i32 1}
!12 = !{!"llvm.loop.unroll.runtime.disable"}
!13 = distinct !{!13, !11, !12}
!14 = !DILocalVariable(name: "last", scope: !3, file: !1, line: 1, type: !7)
