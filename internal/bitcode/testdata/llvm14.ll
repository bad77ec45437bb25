; The forms of LLVM 14 that need an upgrade. After an edit, make llvm14.bc again:
;   clang-14 -c -emit-llvm -fno-discard-value-names -Xclang -disable-llvm-passes llvm14.ll
source_filename = "old.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%list = type { %list*, i32 }

@head = global %list zeroinitializer
@weak = extern_weak global i32
@table = constant { [3 x i8*] } { [3 x i8*] [i8* null, i8* bitcast (%list* @head to i8*), i8* blockaddress(@jump, %out)] }
@slot = global i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @table, i32 0, inrange i32 0, i32 1)

define i64 @expressions(i1 %c, i8* nocapture %p) #0 {
entry:
  store i64 udiv (i64 ptrtoint (%list* @head to i64), i64 3), i64* inttoptr (i64 lshr (i64 ptrtoint (i32* @weak to i64), i64 1) to i64*), align 8
  %chosen = select i1 icmp eq (i32* @weak, i32* null), i64 sdiv (i64 ptrtoint (i32* @weak to i64), i64 5), i64 urem (i64 ptrtoint (i32* @weak to i64), i64 7)
  br i1 %c, label %join, label %other

other:
  br label %join

join:
  %merged = phi i64 [ %chosen, %entry ], [ and (i64 ptrtoint (i32* @weak to i64), i64 255), %other ]
  ret i64 %merged
}

define i8* @address() {
entry:
  ret i8* blockaddress(@jump, %fail)
}

define void @jump(i32 %x) {
entry:
  callbr void asm sideeffect "jmp ${1:l}", "r,i,~{memory}"(i32 %x, i8* blockaddress(@jump, %fail))
          to label %out [label %fail]

fail:
  ret void

out:
  ret void
}

define <2 x i32> @intrinsics(<2 x i32>* %v, <2 x i1> %mask) !dbg !3 {
entry:
  %cell = alloca i32, align 4
  %bytes = bitcast i32* %cell to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  call void @llvm.dbg.declare(metadata i32* %cell, metadata !5, metadata !DIExpression()), !dbg !6
  call void @llvm.dbg.value(metadata !DIArgList(i32* %cell, i64 2), metadata !5, metadata !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus)), !dbg !6
  call void @llvm.dbg.value(metadata i64 udiv (i64 ptrtoint (i32* @weak to i64), i64 9), metadata !5, metadata !DIExpression()), !dbg !6
  call void @llvm.dbg.label(metadata !7), !dbg !6
  call void @llvm.memset.p0i8.i64(i8* %bytes, i8 0, i64 4, i1 false), !annotation !8
  %lanes = call <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>* %v, i32 8, <2 x i1> %mask, <2 x i32> undef)
  ret <2 x i32> %lanes
}

declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
declare <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>*, i32, <2 x i1>, <2 x i32>)
declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare void @llvm.dbg.label(metadata)

attributes #0 = { argmemonly nounwind writeonly }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "old.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "intrinsics", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: null)
!5 = !DILocalVariable(scope: !3, name: "cell", file: !1, line: 2)
!6 = !DILocation(line: 2, column: 3, scope: !3)
!7 = !DILabel(scope: !3, name: "again", file: !1, line: 3)
!8 = !{!"auto-init"}
