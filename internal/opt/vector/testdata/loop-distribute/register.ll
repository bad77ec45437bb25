; flags: -pass-remarks

; The recurrence goes through a register, as it does after gvn.
define void @change_recurrence_in_a_phi(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi i32 [ 3, %entry ], [ %t, %loop ]
  %p = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %p
  %t = mul i32 %s, %x
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %t, ptr %q
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %y = load i32, ptr %r
  %z = mul i32 %y, %y
  store i32 %z, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A value of the trip before is no cycle.
define void @keep_lagging_value(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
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
exit:
  ret void
}
