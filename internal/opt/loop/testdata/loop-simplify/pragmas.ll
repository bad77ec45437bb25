declare i1 @more()

; The pragma stays, but only one of the back edges promised progress.
define void @change_unmarked_back_edge() {
entry:
  br label %head
head:
  %a = call i1 @more()
  br i1 %a, label %body, label %exit
body:
  %b = call i1 @more()
  br i1 %b, label %head, label %latch
latch:
  br label %head, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.count", i32 4}}
