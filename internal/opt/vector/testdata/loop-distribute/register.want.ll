define void @change_recurrence_in_a_phi(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop.part

loop.part:                                        ; preds = %entry, %loop.part
  %i.part = phi i64 [ 0, %entry ], [ %next.part, %loop.part ]
  %s.part = phi i32 [ 3, %entry ], [ %t.part, %loop.part ]
  %p.part = getelementptr inbounds i32, ptr %b, i64 %i.part
  %x.part = load i32, ptr %p.part
  %t.part = mul i32 %s.part, %x.part
  %q.part = getelementptr inbounds i32, ptr %a, i64 %i.part
  store i32 %t.part, ptr %q.part
  %next.part = add nuw nsw i64 %i.part, 1
  %more.part = icmp ult i64 %next.part, %n
  br i1 %more.part, label %loop.part, label %entry.next, !llvm.loop !0

entry.next:                                       ; preds = %loop.part
  br label %loop

loop:                                             ; preds = %entry.next, %loop
  %i = phi i64 [ 0, %entry.next ], [ %next, %loop ]
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %y = load i32, ptr %r
  %z = mul i32 %y, %y
  store i32 %z, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !2

exit:                                             ; preds = %loop
  ret void
}

define void @keep_lagging_value(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi i32 [ 3, %entry ], [ %x, %loop ]
  %p = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %p
  %t = mul i32 %s, %x
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %t, ptr %q
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  store i32 1, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.distribute.enable", i32 0}
!2 = distinct !{!2, !1}
; @change_recurrence_in_a_phi, loop %loop: loop-distribute: split into 2 loops
; @keep_lagging_value, loop %loop: loop-distribute: its dependences leave no part that could be vectorised alone, or none that could not
