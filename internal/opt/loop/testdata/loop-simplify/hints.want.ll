declare i1 @more()

define void @change_inner_latches_that_close_the_outer_loop() {
entry:
  br label %outer

outer:                                            ; preds = %outer.backedge, %entry
  %a = call i1 @more()
  br i1 %a, label %left.preheader, label %right.preheader

left.preheader:                                   ; preds = %outer
  br label %left

left:                                             ; preds = %left.preheader, %left
  %b = call i1 @more()
  br i1 %b, label %left, label %outer.backedge.loopexit, !llvm.loop !0

right.preheader:                                  ; preds = %outer
  br label %right

right:                                            ; preds = %right.preheader, %right
  %c = call i1 @more()
  br i1 %c, label %right, label %outer.backedge.loopexit1, !llvm.loop !2

outer.backedge.loopexit:                          ; preds = %left
  br label %outer.backedge

outer.backedge.loopexit1:                         ; preds = %right
  br label %outer.backedge

outer.backedge:                                   ; preds = %outer.backedge.loopexit1, %outer.backedge.loopexit
  br label %outer
}

define void @change_two_latches() {
entry:
  br label %loop

loop:                                             ; preds = %loop.backedge, %entry
  %a = call i1 @more()
  br i1 %a, label %loop.backedge, label %again

again:                                            ; preds = %loop
  %b = call i1 @more()
  br i1 %b, label %loop.backedge, label %exit

loop.backedge:                                    ; preds = %again, %loop
  br label %loop, !llvm.loop !0

exit:                                             ; preds = %again
  ret void
}

define void @change_only_one_latch_promises() {
entry:
  br label %loop

loop:                                             ; preds = %loop.backedge, %entry
  %a = call i1 @more()
  br i1 %a, label %loop.backedge, label %again

again:                                            ; preds = %loop
  %b = call i1 @more()
  br i1 %b, label %loop.backedge, label %exit

loop.backedge:                                    ; preds = %again, %loop
  br label %loop

exit:                                             ; preds = %again
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !1}
