target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @change_exits_are_predicated(i64 %n, i64 %m) !dbg !3 {
entry:
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umin.i64(i64 %m, i64 %0)
  %2 = icmp eq i64 %1, %m
  br label %loop

loop:                                             ; preds = %latch, %entry
    #dbg_value(i64 poison, !6, !DIExpression(), !8)
  br i1 %2, label %found, label %latch

latch:                                            ; preds = %loop
  br i1 false, label %loop, label %missed

found:                                            ; preds = %loop
    #dbg_value(i64 poison, !6, !DIExpression(), !8)
  ret i32 1

missed:                                           ; preds = %latch
    #dbg_value(i64 poison, !6, !DIExpression(), !8)
  ret i32 0
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocalVariable(name: "at", scope: !3, file: !1, line: 1, type: !7)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocation(line: 2, scope: !3)
