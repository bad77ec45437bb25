; ModuleID = 'a.ll'
target datalayout = "e-m:e-i64:64"
target triple = "x86_64-unknown-linux-gnu"

module asm "first"
module asm "second"

define i32 @a(ptr %p) {
  %x = load i32, ptr %p, !tbaa !17, !alias.scope !20
  ret i32 %x
}

define i32 @b(ptr %p) {
  %x = load i32, ptr %p, !tbaa !17, !alias.scope !23
  ret i32 %x
}

!llvm.module.flags = !{!0, !1, !2, !4, !5, !7, !9, !10, !11, !12, !13}
!llvm.ident = !{!14, !15}
!only.here = !{!16}

!0 = !{i32 1, !"error", i32 1}
!1 = !{i32 2, !"warning", i32 1}
!2 = !{i32 3, !"require", !3}
!3 = !{!"override", i32 2}
!4 = !{i32 4, !"override", i32 2}
!5 = !{i32 5, !"append", !6}
!6 = !{!"x", !"y", !"y", !"z"}
!7 = !{i32 6, !"unique", !8}
!8 = !{!"x", !"y", !"z"}
!9 = !{i32 7, !"max", i32 2}
!10 = !{i32 8, !"min", i32 1}
!11 = !{i32 8, !"min in one", i32 0}
!12 = !{i32 7, !"warning and max", i32 2}
!13 = !{i32 8, !"PIC Level", i32 1}
!14 = !{!"one compiler"}
!15 = !{!"another"}
!16 = !{ptr @b}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !19, i64 0}
!19 = !{!"root"}
!20 = !{!21}
!21 = !{!21, !22}
!22 = distinct !{!22}
!23 = !{!24}
!24 = !{!24, !25}
!25 = distinct !{!25}
; warning: linking modules of different target triples: a.ll has "x86_64-unknown-linux-gnu", and b.ll has "x86_64-pc-linux-musl"
; warning: linking modules of different data layouts: a.ll has "e-m:e-i64:64", and b.ll has "e-m:e-i64:32"
; warning: the module flag "warning" is 1 in a.ll, but 2 in b.ll
; warning: the module flag "warning and max" is 1 in a.ll, but 2 in b.ll
