; ModuleID = 'loops.c'
source_filename = "loops.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [11 x i8] c"%lu %d %d\0A\00", align 1, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i64 @sum_of_squares(i32 noundef %n) #0 !dbg !19 {
entry:
  %n.addr = alloca i32, align 4
  %sum = alloca i64, align 8
  %i = alloca i64, align 8
  store i32 %n, ptr %n.addr, align 4, !tbaa !15
    #dbg_declare(ptr %n.addr, !25, !DIExpression(), !29)
  call void @llvm.lifetime.start.p0(ptr %sum) #3, !dbg !30
    #dbg_declare(ptr %sum, !26, !DIExpression(), !31)
  store i64 0, ptr %sum, align 8, !dbg !32, !tbaa !33
  call void @llvm.lifetime.start.p0(ptr %i) #3, !dbg !35
    #dbg_declare(ptr %i, !27, !DIExpression(), !36)
  store i64 0, ptr %i, align 8, !dbg !37, !tbaa !33
  br label %for.cond, !dbg !35

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i64, ptr %i, align 8, !dbg !38, !tbaa !33
  %1 = load i32, ptr %n.addr, align 4, !dbg !40, !tbaa !15
  %conv = zext i32 %1 to i64, !dbg !40
  %cmp = icmp ult i64 %0, %conv, !dbg !41
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !42

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #3, !dbg !43
  br label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i64, ptr %i, align 8, !dbg !44, !tbaa !33
  %3 = load i64, ptr %i, align 8, !dbg !45, !tbaa !33
  %mul = mul i64 %2, %3, !dbg !46
  %4 = load i64, ptr %sum, align 8, !dbg !47, !tbaa !33
  %add = add i64 %4, %mul, !dbg !48
  store i64 %add, ptr %sum, align 8, !dbg !49, !tbaa !33
  br label %for.inc, !dbg !50

for.inc:                                          ; preds = %for.body
  %5 = load i64, ptr %i, align 8, !dbg !51, !tbaa !33
  %inc = add i64 %5, 1, !dbg !52
  store i64 %inc, ptr %i, align 8, !dbg !53, !tbaa !33
  br label %for.cond, !dbg !43, !llvm.loop !54

for.end:                                          ; preds = %for.cond.cleanup
  %6 = load i64, ptr %sum, align 8, !dbg !58, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr %sum) #3, !dbg !59
  ret i64 %6, !dbg !60
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local void @scale(ptr noundef %out, ptr noundef %in, i32 noundef %lo, i32 noundef %hi, i32 noundef %factor) #0 !dbg !61 {
entry:
  %out.addr = alloca ptr, align 8
  %in.addr = alloca ptr, align 8
  %lo.addr = alloca i32, align 4
  %hi.addr = alloca i32, align 4
  %factor.addr = alloca i32, align 4
  %i = alloca i32, align 4
  store ptr %out, ptr %out.addr, align 8, !tbaa !76
    #dbg_declare(ptr %out.addr, !69, !DIExpression(), !79)
  store ptr %in, ptr %in.addr, align 8, !tbaa !76
    #dbg_declare(ptr %in.addr, !70, !DIExpression(), !80)
  store i32 %lo, ptr %lo.addr, align 4, !tbaa !15
    #dbg_declare(ptr %lo.addr, !71, !DIExpression(), !81)
  store i32 %hi, ptr %hi.addr, align 4, !tbaa !15
    #dbg_declare(ptr %hi.addr, !72, !DIExpression(), !82)
  store i32 %factor, ptr %factor.addr, align 4, !tbaa !15
    #dbg_declare(ptr %factor.addr, !73, !DIExpression(), !83)
  call void @llvm.lifetime.start.p0(ptr %i) #3, !dbg !84
    #dbg_declare(ptr %i, !74, !DIExpression(), !85)
  %0 = load i32, ptr %lo.addr, align 4, !dbg !86, !tbaa !15
  store i32 %0, ptr %i, align 4, !dbg !87, !tbaa !15
  br label %for.cond, !dbg !84

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr %i, align 4, !dbg !88, !tbaa !15
  %2 = load i32, ptr %hi.addr, align 4, !dbg !90, !tbaa !15
  %cmp = icmp slt i32 %1, %2, !dbg !91
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !92

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #3, !dbg !93
  br label %for.end

for.body:                                         ; preds = %for.cond
  %3 = load ptr, ptr %in.addr, align 8, !dbg !94, !tbaa !76
  %4 = load i32, ptr %i, align 4, !dbg !95, !tbaa !15
  %idxprom = sext i32 %4 to i64, !dbg !94
  %arrayidx = getelementptr inbounds i32, ptr %3, i64 %idxprom, !dbg !94
  %5 = load i32, ptr %arrayidx, align 4, !dbg !94, !tbaa !15
  %6 = load i32, ptr %factor.addr, align 4, !dbg !96, !tbaa !15
  %mul = mul nsw i32 %5, %6, !dbg !97
  %7 = load ptr, ptr %out.addr, align 8, !dbg !98, !tbaa !76
  %8 = load i32, ptr %i, align 4, !dbg !99, !tbaa !15
  %idxprom1 = sext i32 %8 to i64, !dbg !98
  %arrayidx2 = getelementptr inbounds i32, ptr %7, i64 %idxprom1, !dbg !98
  store i32 %mul, ptr %arrayidx2, align 4, !dbg !100, !tbaa !15
  br label %for.inc, !dbg !101

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %i, align 4, !dbg !102, !tbaa !15
  %inc = add nsw i32 %9, 1, !dbg !103
  store i32 %inc, ptr %i, align 4, !dbg !104, !tbaa !15
  br label %for.cond, !dbg !93, !llvm.loop !105

for.end:                                          ; preds = %for.cond.cleanup
  ret void, !dbg !108
}

; Function Attrs: nounwind uwtable
define dso_local i32 @length(ptr noundef %a) #0 !dbg !109 {
entry:
  %a.addr = alloca ptr, align 8
  %n = alloca i32, align 4
  store ptr %a, ptr %a.addr, align 8, !tbaa !76
    #dbg_declare(ptr %a.addr, !113, !DIExpression(), !115)
  call void @llvm.lifetime.start.p0(ptr %n) #3, !dbg !116
    #dbg_declare(ptr %n, !114, !DIExpression(), !117)
  store i32 0, ptr %n, align 4, !dbg !118, !tbaa !15
  br label %while.cond, !dbg !119

while.cond:                                       ; preds = %while.body, %entry
  %0 = load ptr, ptr %a.addr, align 8, !dbg !120, !tbaa !76
  %1 = load i32, ptr %n, align 4, !dbg !121, !tbaa !15
  %idxprom = sext i32 %1 to i64, !dbg !120
  %arrayidx = getelementptr inbounds i32, ptr %0, i64 %idxprom, !dbg !120
  %2 = load i32, ptr %arrayidx, align 4, !dbg !120, !tbaa !15
  %cmp = icmp ne i32 %2, 0, !dbg !122
  br i1 %cmp, label %while.body, label %while.end, !dbg !123

while.body:                                       ; preds = %while.cond
  %3 = load i32, ptr %n, align 4, !dbg !124, !tbaa !15
  %inc = add nsw i32 %3, 1, !dbg !125
  store i32 %inc, ptr %n, align 4, !dbg !126, !tbaa !15
  br label %while.cond, !dbg !119, !llvm.loop !127

while.end:                                        ; preds = %while.cond
  %4 = load i32, ptr %n, align 4, !dbg !128, !tbaa !15
  call void @llvm.lifetime.end.p0(ptr %n) #3, !dbg !129
  ret i32 %4, !dbg !130
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !131 {
entry:
  %retval = alloca i32, align 4
  %a = alloca [100 x i32], align 16
  %b = alloca [100 x i32], align 16
  %i = alloca i32, align 4
  store i32 0, ptr %retval, align 4
  call void @llvm.lifetime.start.p0(ptr %a) #3, !dbg !142
    #dbg_declare(ptr %a, !135, !DIExpression(), !143)
  call void @llvm.lifetime.start.p0(ptr %b) #3, !dbg !142
    #dbg_declare(ptr %b, !139, !DIExpression(), !144)
  call void @llvm.lifetime.start.p0(ptr %i) #3, !dbg !145
    #dbg_declare(ptr %i, !140, !DIExpression(), !146)
  store i32 0, ptr %i, align 4, !dbg !147, !tbaa !15
  br label %for.cond, !dbg !145

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4, !dbg !148, !tbaa !15
  %cmp = icmp slt i32 %0, 100, !dbg !150
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !dbg !151

for.cond.cleanup:                                 ; preds = %for.cond
  call void @llvm.lifetime.end.p0(ptr %i) #3, !dbg !152
  br label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4, !dbg !153, !tbaa !15
  %sub = sub nsw i32 99, %1, !dbg !154
  %2 = load i32, ptr %i, align 4, !dbg !155, !tbaa !15
  %idxprom = sext i32 %2 to i64, !dbg !156
  %arrayidx = getelementptr inbounds [100 x i32], ptr %a, i64 0, i64 %idxprom, !dbg !156
  store i32 %sub, ptr %arrayidx, align 4, !dbg !157, !tbaa !15
  br label %for.inc, !dbg !158

for.inc:                                          ; preds = %for.body
  %3 = load i32, ptr %i, align 4, !dbg !159, !tbaa !15
  %inc = add nsw i32 %3, 1, !dbg !160
  store i32 %inc, ptr %i, align 4, !dbg !161, !tbaa !15
  br label %for.cond, !dbg !152, !llvm.loop !162

for.end:                                          ; preds = %for.cond.cleanup
  %arraydecay = getelementptr inbounds [100 x i32], ptr %b, i64 0, i64 0, !dbg !165
  %arraydecay1 = getelementptr inbounds [100 x i32], ptr %a, i64 0, i64 0, !dbg !166
  call void @scale(ptr noundef %arraydecay, ptr noundef %arraydecay1, i32 noundef 0, i32 noundef 100, i32 noundef 3), !dbg !167
  %call = call i64 @sum_of_squares(i32 noundef 1000), !dbg !168
  %arrayidx2 = getelementptr inbounds [100 x i32], ptr %b, i64 0, i64 1, !dbg !169
  %4 = load i32, ptr %arrayidx2, align 4, !dbg !169, !tbaa !15
  %arraydecay3 = getelementptr inbounds [100 x i32], ptr %b, i64 0, i64 0, !dbg !170
  %call4 = call i32 @length(ptr noundef %arraydecay3), !dbg !171
  %call5 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %call, i32 noundef %4, i32 noundef %call4), !dbg !172
  call void @llvm.lifetime.end.p0(ptr %b) #3, !dbg !173
  call void @llvm.lifetime.end.p0(ptr %a) #3, !dbg !173
  ret i32 0, !dbg !174
}

declare !dbg !175 i32 @printf(ptr noundef, ...) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!7}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14}
!llvm.errno.tbaa = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 24, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "loops.c", directory: ".", checksumkind: CSK_MD5, checksum: "efffb34ad329c8cc37fb5687ec30a029")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 88, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 11)
!7 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !8, splitDebugInlining: false, nameTableKind: None)
!8 = !{!0}
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
!19 = distinct !DISubprogram(name: "sum_of_squares", scope: !2, file: !2, line: 4, type: !20, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7, retainedNodes: !24, keyInstructions: true)
!20 = !DISubroutineType(types: !21)
!21 = !{!22, !23}
!22 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!23 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!24 = !{!25, !26, !27}
!25 = !DILocalVariable(name: "n", arg: 1, scope: !19, file: !2, line: 4, type: !23)
!26 = !DILocalVariable(name: "sum", scope: !19, file: !2, line: 5, type: !22)
!27 = !DILocalVariable(name: "i", scope: !28, file: !2, line: 6, type: !22)
!28 = distinct !DILexicalBlock(scope: !19, file: !2, line: 6, column: 3)
!29 = !DILocation(line: 4, column: 39, scope: !19)
!30 = !DILocation(line: 5, column: 3, scope: !19)
!31 = !DILocation(line: 5, column: 17, scope: !19)
!32 = !DILocation(line: 5, column: 17, scope: !19, atomGroup: 1, atomRank: 1)
!33 = !{!34, !34, i64 0}
!34 = !{!"long", !17, i64 0}
!35 = !DILocation(line: 6, column: 8, scope: !28)
!36 = !DILocation(line: 6, column: 22, scope: !28)
!37 = !DILocation(line: 6, column: 22, scope: !28, atomGroup: 2, atomRank: 1)
!38 = !DILocation(line: 6, column: 29, scope: !39)
!39 = distinct !DILexicalBlock(scope: !28, file: !2, line: 6, column: 3)
!40 = !DILocation(line: 6, column: 33, scope: !39)
!41 = !DILocation(line: 6, column: 31, scope: !39, atomGroup: 3, atomRank: 1)
!42 = !DILocation(line: 6, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!43 = !DILocation(line: 6, column: 3, scope: !39)
!44 = !DILocation(line: 6, column: 48, scope: !39)
!45 = !DILocation(line: 6, column: 52, scope: !39)
!46 = !DILocation(line: 6, column: 50, scope: !39)
!47 = !DILocation(line: 6, column: 45, scope: !39)
!48 = !DILocation(line: 6, column: 45, scope: !39, atomGroup: 5, atomRank: 2)
!49 = !DILocation(line: 6, column: 45, scope: !39, atomGroup: 5, atomRank: 1)
!50 = !DILocation(line: 6, column: 41, scope: !39, atomGroup: 7, atomRank: 1)
!51 = !DILocation(line: 6, column: 37, scope: !39)
!52 = !DILocation(line: 6, column: 37, scope: !39, atomGroup: 6, atomRank: 2)
!53 = !DILocation(line: 6, column: 37, scope: !39, atomGroup: 6, atomRank: 1)
!54 = distinct !{!54, !55, !56, !57}
!55 = !DILocation(line: 6, column: 3, scope: !28)
!56 = !DILocation(line: 6, column: 52, scope: !28)
!57 = !{!"llvm.loop.mustprogress"}
!58 = !DILocation(line: 7, column: 10, scope: !19, atomGroup: 9, atomRank: 2)
!59 = !DILocation(line: 8, column: 1, scope: !19)
!60 = !DILocation(line: 7, column: 3, scope: !19, atomGroup: 9, atomRank: 1)
!61 = distinct !DISubprogram(name: "scale", scope: !2, file: !2, line: 10, type: !62, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7, retainedNodes: !68, keyInstructions: true)
!62 = !DISubroutineType(types: !63)
!63 = !{null, !64, !66, !65, !65, !65}
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !65, size: 64)
!65 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !67, size: 64)
!67 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !65)
!68 = !{!69, !70, !71, !72, !73, !74}
!69 = !DILocalVariable(name: "out", arg: 1, scope: !61, file: !2, line: 10, type: !64)
!70 = !DILocalVariable(name: "in", arg: 2, scope: !61, file: !2, line: 10, type: !66)
!71 = !DILocalVariable(name: "lo", arg: 3, scope: !61, file: !2, line: 10, type: !65)
!72 = !DILocalVariable(name: "hi", arg: 4, scope: !61, file: !2, line: 10, type: !65)
!73 = !DILocalVariable(name: "factor", arg: 5, scope: !61, file: !2, line: 10, type: !65)
!74 = !DILocalVariable(name: "i", scope: !75, file: !2, line: 11, type: !65)
!75 = distinct !DILexicalBlock(scope: !61, file: !2, line: 11, column: 3)
!76 = !{!77, !77, i64 0}
!77 = !{!"p1 int", !78, i64 0}
!78 = !{!"any pointer", !17, i64 0}
!79 = !DILocation(line: 10, column: 17, scope: !61)
!80 = !DILocation(line: 10, column: 33, scope: !61)
!81 = !DILocation(line: 10, column: 41, scope: !61)
!82 = !DILocation(line: 10, column: 49, scope: !61)
!83 = !DILocation(line: 10, column: 57, scope: !61)
!84 = !DILocation(line: 11, column: 8, scope: !75)
!85 = !DILocation(line: 11, column: 12, scope: !75)
!86 = !DILocation(line: 11, column: 16, scope: !75, atomGroup: 1, atomRank: 2)
!87 = !DILocation(line: 11, column: 12, scope: !75, atomGroup: 1, atomRank: 1)
!88 = !DILocation(line: 11, column: 20, scope: !89)
!89 = distinct !DILexicalBlock(scope: !75, file: !2, line: 11, column: 3)
!90 = !DILocation(line: 11, column: 24, scope: !89)
!91 = !DILocation(line: 11, column: 22, scope: !89, atomGroup: 2, atomRank: 1)
!92 = !DILocation(line: 11, column: 3, scope: !75, atomGroup: 3, atomRank: 1)
!93 = !DILocation(line: 11, column: 3, scope: !89)
!94 = !DILocation(line: 11, column: 42, scope: !89)
!95 = !DILocation(line: 11, column: 45, scope: !89)
!96 = !DILocation(line: 11, column: 50, scope: !89)
!97 = !DILocation(line: 11, column: 48, scope: !89, atomGroup: 4, atomRank: 2)
!98 = !DILocation(line: 11, column: 33, scope: !89)
!99 = !DILocation(line: 11, column: 37, scope: !89)
!100 = !DILocation(line: 11, column: 40, scope: !89, atomGroup: 4, atomRank: 1)
!101 = !DILocation(line: 11, column: 33, scope: !89, atomGroup: 6, atomRank: 1)
!102 = !DILocation(line: 11, column: 29, scope: !89)
!103 = !DILocation(line: 11, column: 29, scope: !89, atomGroup: 5, atomRank: 2)
!104 = !DILocation(line: 11, column: 29, scope: !89, atomGroup: 5, atomRank: 1)
!105 = distinct !{!105, !106, !107, !57}
!106 = !DILocation(line: 11, column: 3, scope: !75)
!107 = !DILocation(line: 11, column: 50, scope: !75)
!108 = !DILocation(line: 12, column: 1, scope: !61, atomGroup: 7, atomRank: 1)
!109 = distinct !DISubprogram(name: "length", scope: !2, file: !2, line: 14, type: !110, scopeLine: 14, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7, retainedNodes: !112, keyInstructions: true)
!110 = !DISubroutineType(types: !111)
!111 = !{!65, !66}
!112 = !{!113, !114}
!113 = !DILocalVariable(name: "a", arg: 1, scope: !109, file: !2, line: 14, type: !66)
!114 = !DILocalVariable(name: "n", scope: !109, file: !2, line: 15, type: !65)
!115 = !DILocation(line: 14, column: 23, scope: !109)
!116 = !DILocation(line: 15, column: 3, scope: !109)
!117 = !DILocation(line: 15, column: 7, scope: !109)
!118 = !DILocation(line: 15, column: 7, scope: !109, atomGroup: 1, atomRank: 1)
!119 = !DILocation(line: 16, column: 3, scope: !109)
!120 = !DILocation(line: 16, column: 10, scope: !109)
!121 = !DILocation(line: 16, column: 12, scope: !109)
!122 = !DILocation(line: 16, column: 15, scope: !109, atomGroup: 2, atomRank: 1)
!123 = !DILocation(line: 16, column: 3, scope: !109, atomGroup: 3, atomRank: 1)
!124 = !DILocation(line: 16, column: 22, scope: !109)
!125 = !DILocation(line: 16, column: 22, scope: !109, atomGroup: 4, atomRank: 2)
!126 = !DILocation(line: 16, column: 22, scope: !109, atomGroup: 4, atomRank: 1)
!127 = distinct !{!127, !119, !124, !57}
!128 = !DILocation(line: 17, column: 10, scope: !109, atomGroup: 6, atomRank: 2)
!129 = !DILocation(line: 18, column: 1, scope: !109)
!130 = !DILocation(line: 17, column: 3, scope: !109, atomGroup: 6, atomRank: 1)
!131 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 20, type: !132, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7, retainedNodes: !134, keyInstructions: true)
!132 = !DISubroutineType(types: !133)
!133 = !{!65}
!134 = !{!135, !139, !140}
!135 = !DILocalVariable(name: "a", scope: !131, file: !2, line: 21, type: !136)
!136 = !DICompositeType(tag: DW_TAG_array_type, baseType: !65, size: 3200, elements: !137)
!137 = !{!138}
!138 = !DISubrange(count: 100)
!139 = !DILocalVariable(name: "b", scope: !131, file: !2, line: 21, type: !136)
!140 = !DILocalVariable(name: "i", scope: !141, file: !2, line: 22, type: !65)
!141 = distinct !DILexicalBlock(scope: !131, file: !2, line: 22, column: 3)
!142 = !DILocation(line: 21, column: 3, scope: !131)
!143 = !DILocation(line: 21, column: 7, scope: !131)
!144 = !DILocation(line: 21, column: 15, scope: !131)
!145 = !DILocation(line: 22, column: 8, scope: !141)
!146 = !DILocation(line: 22, column: 12, scope: !141)
!147 = !DILocation(line: 22, column: 12, scope: !141, atomGroup: 1, atomRank: 1)
!148 = !DILocation(line: 22, column: 19, scope: !149)
!149 = distinct !DILexicalBlock(scope: !141, file: !2, line: 22, column: 3)
!150 = !DILocation(line: 22, column: 21, scope: !149, atomGroup: 2, atomRank: 1)
!151 = !DILocation(line: 22, column: 3, scope: !141, atomGroup: 3, atomRank: 1)
!152 = !DILocation(line: 22, column: 3, scope: !149)
!153 = !DILocation(line: 22, column: 45, scope: !149)
!154 = !DILocation(line: 22, column: 43, scope: !149, atomGroup: 4, atomRank: 2)
!155 = !DILocation(line: 22, column: 35, scope: !149)
!156 = !DILocation(line: 22, column: 33, scope: !149)
!157 = !DILocation(line: 22, column: 38, scope: !149, atomGroup: 4, atomRank: 1)
!158 = !DILocation(line: 22, column: 33, scope: !149, atomGroup: 6, atomRank: 1)
!159 = !DILocation(line: 22, column: 29, scope: !149)
!160 = !DILocation(line: 22, column: 29, scope: !149, atomGroup: 5, atomRank: 2)
!161 = !DILocation(line: 22, column: 29, scope: !149, atomGroup: 5, atomRank: 1)
!162 = distinct !{!162, !163, !164, !57}
!163 = !DILocation(line: 22, column: 3, scope: !141)
!164 = !DILocation(line: 22, column: 45, scope: !141)
!165 = !DILocation(line: 23, column: 9, scope: !131)
!166 = !DILocation(line: 23, column: 12, scope: !131)
!167 = !DILocation(line: 23, column: 3, scope: !131)
!168 = !DILocation(line: 24, column: 25, scope: !131)
!169 = !DILocation(line: 24, column: 47, scope: !131)
!170 = !DILocation(line: 24, column: 60, scope: !131)
!171 = !DILocation(line: 24, column: 53, scope: !131)
!172 = !DILocation(line: 24, column: 3, scope: !131)
!173 = !DILocation(line: 26, column: 1, scope: !131)
!174 = !DILocation(line: 25, column: 3, scope: !131, atomGroup: 8, atomRank: 1)
!175 = !DISubprogram(name: "printf", scope: !176, file: !176, line: 356, type: !177, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!176 = !DIFile(filename: "/usr/include/stdio.h", directory: "", checksumkind: CSK_MD5, checksum: "b5a90985555f47bfb88eff5a8f0f5b72")
!177 = !DISubroutineType(types: !178)
!178 = !{!65, !179, null}
!179 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !180)
!180 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !181, size: 64)
!181 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
