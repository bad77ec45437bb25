define void @change_once(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next1, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %p1 = getelementptr inbounds i32, ptr %a, i64 %next
  %x1 = load i32, ptr %p1
  %y1 = add i32 %x1, 1
  store i32 %y1, ptr %p1
  %next1 = add nuw nsw i64 %next, 1
  %more = icmp ult i64 %next1, 1000
  br i1 %more, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %loop
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
; @change_once, loop %loop: loop-unroll: unrolled 2 times (size 12, threshold 150)
; @change_once, loop %loop: loop-unroll: it is marked not to be unrolled, by a pragma or because it already was
