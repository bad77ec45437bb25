declare i1 @step()

define void @change_unmarked_then_marked(i1 %c) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %skip = call i1 @step()
  %0 = select i1 %skip, i1 true, i1 %c
  br i1 %0, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %loop
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
