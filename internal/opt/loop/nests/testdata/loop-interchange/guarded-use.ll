; flags: -force-loop-nests -pass-remarks

; %k starts at 255 on the first trip. That its first use is under a guard which rules that out says nothing of its second.
define void @change_counter_first_used_in_a_guard(ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer

outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  %less = phi i8 [ -1, %entry ], [ %less.next, %outer.latch ]
  %wide = zext i8 %less to i64
  %start = add i64 %wide, 3
  br label %column

column:
  %c = phi i64 [ 0, %outer ], [ %c.next, %column.latch ]
  br label %middle

middle:
  %i = phi i64 [ 0, %column ], [ %i.next, %middle.latch ]
  %k = phi i64 [ %start, %column ], [ %k.next, %middle.latch ]
  %at = getelementptr inbounds [2 x [2 x i64]], ptr %a, i64 %j, i64 %i, i64 %c
  %to = getelementptr inbounds [2 x [2 x i64]], ptr %b, i64 %j, i64 %i, i64 %c
  %is.later = icmp sgt i64 %j, 0
  br i1 %is.later, label %inner, label %middle.latch

inner:
  %h = phi i64 [ 0, %middle ], [ %h.next, %inner ]
  store i64 %k, ptr %at
  %h.next = add nsw i64 %h, 1
  %on = icmp slt i64 %h.next, 2
  br i1 %on, label %inner, label %middle.latch

middle.latch:
  store i64 %k, ptr %to
  %i.next = add nsw i64 %i, 1
  %k.next = add i64 %k, 1
  %more = icmp slt i64 %i.next, 2
  br i1 %more, label %middle, label %column.latch

column.latch:
  %c.next = add nsw i64 %c, 1
  %next = icmp slt i64 %c.next, 2
  br i1 %next, label %column, label %outer.latch

outer.latch:
  %j.next = add nsw i64 %j, 1
  %less.next = add i8 %less, 1
  %again = icmp slt i64 %j.next, 2
  br i1 %again, label %outer, label %end

end:
  ret void
}
