; passes: always-inline,function(simplifycfg,loop(loop-deletion))

; In each function only the inner loop promises to end, and the outer one must still run for ever once that is gone.

define void @change_single_trip() {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 false, label %inner, label %outer, !llvm.loop !0
}

define internal void @repeat_if(i1 %again) alwaysinline {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %again, label %inner, label %outer, !llvm.loop !2
}

define void @change_by_inlining() {
  call void @repeat_if(i1 false)
  ret void
}

define void @change_two_arms(i1 %c) {
entry:
  br label %head
head:
  br i1 %c, label %inner.latch, label %outer.latch
inner.latch:
  br label %head, !llvm.loop !3
outer.latch:
  br label %head
}

define void @change_two_tests(i1 %a, i1 %b) {
entry:
  br label %head
head:
  br i1 %a, label %head, label %second
second:
  br i1 %b, label %head, label %exit, !llvm.loop !4
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !1}
!4 = distinct !{!4, !1}
