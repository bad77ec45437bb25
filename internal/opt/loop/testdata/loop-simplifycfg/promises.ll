; Only the inner loop promises to end. Its back edge goes, and the promise must go with it.
define void @change_inner_never_repeats(ptr %p) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  store i32 1, ptr %p
  br i1 false, label %inner, label %next, !llvm.loop !0
next:
  br label %outer
}

; Here the back edge is the one that stays.
define void @change_latch_always_repeats(ptr %p) {
entry:
  br label %loop
loop:
  %x = load volatile i1, ptr %p
  br i1 %x, label %exit, label %latch
latch:
  br i1 true, label %loop, label %exit, !llvm.loop !2
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
!2 = distinct !{!2, !1}
