; flags: -unroll-runtime -unroll-count=2

; The inner loop may never end, and then nothing branches on %n. So the count must be frozen.
define void @change_bound_behind_an_inner_loop(ptr %p, i32 %n) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %inner
inner:
  %wait = load atomic i8, ptr %p unordered, align 1
  %ready = icmp ne i8 %wait, 0
  br i1 %ready, label %latch, label %inner
latch:
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %outer, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 2}
