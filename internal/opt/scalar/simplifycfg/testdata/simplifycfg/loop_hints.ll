; passes: simplifycfg<no-keep-loops>
declare i1 @more()

; The outer loop's node would land on the inner loop's back edge.
define void @keep_outer_latch_after_inner_latch() {
entry:
  br label %outer
outer:
  %a = call i1 @more()
  br i1 %a, label %inner, label %exit
inner:
  %b = call i1 @more()
  br i1 %b, label %inner, label %latch
latch:
  br label %outer, !llvm.loop !0
exit:
  ret void
}

define void @change_empty_latch() {
entry:
  br label %loop
loop:
  %a = call i1 @more()
  br i1 %a, label %latch, label %exit
latch:
  br label %loop, !llvm.loop !0
exit:
  ret void
}

; With one header the two loops would be one, and the pragma lost.
define void @keep_header_of_a_loop_with_a_pragma() {
entry:
  br label %outer
outer:
  br label %inner
inner:
  %a = call i1 @more()
  br i1 %a, label %inner, label %latch, !llvm.loop !0
latch:
  %b = call i1 @more()
  br i1 %b, label %outer, label %exit
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
