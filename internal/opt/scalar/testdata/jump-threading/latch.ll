; The jump from %quit leaves the inner loop. With its metadata, it would promise that the endless outer loop ends.
define void @change_way_out_of_a_latch(ptr %p) {
entry:
  br label %outer
outer:
  call void @step()
  br label %inner
inner:
  %stop = load volatile i1, ptr %p
  br i1 %stop, label %quit, label %work
quit:
  call void @step()
  br label %latch
work:
  %more = call i1 @poll()
  br label %latch
latch:
  %again = phi i1 [ false, %quit ], [ %more, %work ]
  br i1 %again, label %inner, label %after, !llvm.loop !0
after:
  br label %outer
}

declare void @step()
declare i1 @poll()

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
