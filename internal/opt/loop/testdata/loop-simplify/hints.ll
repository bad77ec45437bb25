declare i1 @more()

; Each inner latch also closes the outer loop, and keeps its own node when those edges are merged.
define void @change_inner_latches_that_close_the_outer_loop() {
entry:
  br label %outer
outer:
  %a = call i1 @more()
  br i1 %a, label %left, label %right
left:
  %b = call i1 @more()
  br i1 %b, label %left, label %outer, !llvm.loop !0
right:
  %c = call i1 @more()
  br i1 %c, label %right, label %outer, !llvm.loop !2
}

; A node moves to the one back edge if all of them had it.
define void @change_two_latches() {
entry:
  br label %loop
loop:
  %a = call i1 @more()
  br i1 %a, label %loop, label %again, !llvm.loop !0
again:
  %b = call i1 @more()
  br i1 %b, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

define void @change_only_one_latch_promises() {
entry:
  br label %loop
loop:
  %a = call i1 @more()
  br i1 %a, label %loop, label %again, !llvm.loop !9
again:
  %b = call i1 @more()
  br i1 %b, label %loop, label %exit
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !1}
!9 = distinct !{!9, !{!"llvm.loop.mustprogress"}}
