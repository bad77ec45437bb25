define void @change_inner_never_repeats(ptr %p) {
entry:
  br label %outer

outer:                                            ; preds = %outer, %entry
  store i32 1, ptr %p
  br label %outer
}

define void @change_latch_always_repeats(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %x = load volatile i1, ptr %p
  br i1 %x, label %exit, label %latch

latch:                                            ; preds = %loop
  br label %loop, !llvm.loop !0

exit:                                             ; preds = %loop
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
