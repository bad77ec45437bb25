define void @change_way_out_of_a_latch(ptr %p) {
entry:
  br label %outer

outer:                                            ; preds = %after, %entry
  call void @step()
  br label %inner

inner:                                            ; preds = %work, %outer
  %stop = load volatile i1, ptr %p
  br i1 %stop, label %quit, label %work

quit:                                             ; preds = %inner
  call void @step()
  br label %after

work:                                             ; preds = %inner
  %more = call i1 @poll()
  br i1 %more, label %inner, label %after, !llvm.loop !0

after:                                            ; preds = %work, %quit
  br label %outer
}

declare void @step()

declare i1 @poll()

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
