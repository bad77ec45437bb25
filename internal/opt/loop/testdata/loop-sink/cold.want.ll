define void @change_profiled(ptr %a, i64 %n) !prof !0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %rare = icmp eq i64 %i, 1000
  br i1 %rare, label %cold, label %latch, !prof !1

cold:                                             ; preds = %loop
  %t = mul i64 %n, %n
  store i64 %t, ptr %a
  br label %latch

latch:                                            ; preds = %cold, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_unprofiled(ptr %a, i64 %n) {
entry:
  %t = mul i64 %n, %n
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %rare = icmp eq i64 %i, 1000
  br i1 %rare, label %cold, label %latch, !prof !1

cold:                                             ; preds = %loop
  store i64 %t, ptr %a
  br label %latch

latch:                                            ; preds = %cold, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

!0 = !{!"function_entry_count", i64 100}
!1 = !{!"branch_weights", i32 1, i32 10000}
