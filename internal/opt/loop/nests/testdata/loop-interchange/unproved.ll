; flags: -force-loop-nests -pass-remarks

; Only the check shows that %k is not negative, so before it %size may not be loaded.
define void @keep_load_behind_a_proved_guard(ptr noalias %a, ptr noalias %size, i64 %k) {
entry:
  br label %outer

outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  %shifted = add nsw i64 %j, %k
  %is.inside = icmp sge i64 %shifted, 0
  br i1 %is.inside, label %before, label %outer.latch

before:
  %n = load i64, ptr %size
  br label %inner

inner:
  %i = phi i64 [ 0, %before ], [ %i.next, %inner ]
  %at = getelementptr inbounds [8 x i8], ptr %a, i64 %i, i64 %j
  store i8 1, ptr %at
  %i.next = add nsw i64 %i, 1
  %more = icmp ne i64 %i.next, %n
  br i1 %more, label %inner, label %after

after:
  br label %outer.latch

outer.latch:
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %outer, label %end

end:
  ret void
}

; The count is %n cut to 8 bits, so %n has to be checked against 256.
define void @change_truncated_count(ptr %a, i64 noundef %n) {
entry:
  %is.empty = icmp slt i64 %n, 1
  %narrow = trunc i64 %n to i8
  br i1 %is.empty, label %end, label %outer

outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  br label %inner

inner:
  %i = phi i64 [ 0, %outer ], [ %i.next, %inner ]
  %count = phi i8 [ 0, %outer ], [ %count.next, %inner ]
  %at = getelementptr inbounds [2 x i8], ptr %a, i64 %i, i64 %j
  store i8 1, ptr %at
  %i.next = add nsw i64 %i, 1
  %count.next = add i8 %count, 1
  %more = icmp ne i8 %count.next, %narrow
  br i1 %more, label %inner, label %outer.latch

outer.latch:
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 2
  br i1 %again, label %outer, label %end

end:
  ret void
}
