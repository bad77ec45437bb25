declare i1 @more()

define void @keep_outer_latch_after_inner_latch() {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %a = call i1 @more()
  br i1 %a, label %inner, label %exit

inner:                                            ; preds = %inner, %outer
  %b = call i1 @more()
  br i1 %b, label %inner, label %latch

latch:                                            ; preds = %inner
  br label %outer, !llvm.loop !0

exit:                                             ; preds = %outer
  ret void
}

define void @change_empty_latch() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %a = call i1 @more()
  br i1 %a, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %loop
  ret void
}

define void @keep_header_of_a_loop_with_a_pragma() {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  br label %inner

inner:                                            ; preds = %inner, %outer
  %a = call i1 @more()
  br i1 %a, label %inner, label %latch, !llvm.loop !0

latch:                                            ; preds = %inner
  %b = call i1 @more()
  br i1 %b, label %outer, label %exit

exit:                                             ; preds = %latch
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
