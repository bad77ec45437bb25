declare i1 @step()

; The pragma stays. The promise to end does not, as only one of the back edges made it.
define void @change_unmarked_then_marked(i1 %c) {
entry:
  br label %loop
loop:
  %skip = call i1 @step()
  br i1 %skip, label %loop, label %latch
latch:
  br i1 %c, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = !{!"llvm.loop.mustprogress"}
