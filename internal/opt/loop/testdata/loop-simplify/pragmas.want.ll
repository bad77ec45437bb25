declare i1 @more()

define void @change_unmarked_back_edge() {
entry:
  br label %head

head:                                             ; preds = %head.backedge, %entry
  %a = call i1 @more()
  br i1 %a, label %body, label %exit

body:                                             ; preds = %head
  %b = call i1 @more()
  br i1 %b, label %head.backedge, label %latch

latch:                                            ; preds = %body
  br label %head.backedge

head.backedge:                                    ; preds = %latch, %body
  br label %head, !llvm.loop !0

exit:                                             ; preds = %head
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
