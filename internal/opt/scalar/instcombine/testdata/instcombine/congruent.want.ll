define i8 @change_one_value_in_two_webs(i8 %start, i8 %step, i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = phi i8 [ %start, %entry ], [ %a.next, %loop ]
  %x = mul i8 %i, %step
  %higher = icmp sgt i8 %x, %n
  %a.next = select i1 %higher, i8 %i, i8 %a
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 9
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %high = icmp sgt i8 %x, %n
  %b.next = select i1 %high, i8 %i, i8 %a
  %r = sub i8 %a.next, %b.next
  ret i8 %r
}

define i8 @differ_by_one_arm(i8 %start, i8 %step, i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = phi i8 [ %start, %entry ], [ %a.next, %loop ]
  %b = phi i8 [ %start, %entry ], [ %b.next, %loop ]
  %x = mul i8 %i, %step
  %low = icmp slt i8 %x, 5
  %kept = select i1 %low, i8 %x, i8 %b
  %high = icmp sgt i8 %x, %n
  %higher = icmp sgt i8 %x, %n
  %a.next = select i1 %higher, i8 %i, i8 %a
  %b.next = select i1 %high, i8 %i, i8 %kept
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 9
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r = sub i8 %a.next, %b.next
  ret i8 %r
}

define i8 @differ_by_a_flag(i8 %start, i8 %step, i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = phi i8 [ %start, %entry ], [ %a.next, %loop ]
  %b = phi i8 [ %start, %entry ], [ %b.next, %loop ]
  %x = mul i8 %i, %step
  %low = icmp slt i8 %x, 5
  %kept = select i1 %low, i8 %a, i8 %b
  %high = icmp sgt i8 %x, %n
  %higher = icmp samesign sgt i8 %x, %n
  %a.next = select i1 %higher, i8 %i, i8 %a
  %b.next = select i1 %high, i8 %i, i8 %kept
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 9
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %r = sub i8 %a.next, %b.next
  ret i8 %r
}

define i8 @change_merged_on_both_paths(i8 %start, i1 %c, ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %join, %entry
  %a = phi i8 [ %start, %entry ], [ %a.next, %join ]
  br i1 %c, label %then, label %join

then:                                             ; preds = %loop
  store i8 0, ptr %p
  br label %join

join:                                             ; preds = %then, %loop
  %low = icmp slt i8 %a, 5
  %a.next = select i1 %low, i8 7, i8 %a
  br i1 %low, label %loop, label %exit

exit:                                             ; preds = %join
  %b.next = select i1 %low, i8 7, i8 %a
  %r = sub nsw i8 %a.next, %b.next
  ret i8 %r
}

define i8 @differ_on_one_edge(i8 %n) {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %a = phi i8 [ 0, %entry ], [ %late, %latch ]
  %b = phi i8 [ 0, %entry ], [ %j, %latch ]
  %k = phi i8 [ 0, %entry ], [ %k.next, %latch ]
  %j = mul i8 %k, %n
  br label %inner

inner:                                            ; preds = %inner, %outer
  %late = phi i8 [ %j, %outer ], [ %k, %inner ]
  %again = icmp ne i8 %late, %k
  br i1 %again, label %inner, label %latch

latch:                                            ; preds = %inner
  %k.next = add i8 %k, 1
  %more = icmp ult i8 %k, 3
  br i1 %more, label %outer, label %exit

exit:                                             ; preds = %latch
  %r = sub i8 %a, %b
  ret i8 %r
}

define i8 @keep_after_a_failed_assumption(i1 %first, i1 %second, i8 %a, i8 %b, i8 %k, i8 %z, ptr %out) {
entry:
  br i1 %first, label %other, label %middle

other:                                            ; preds = %entry
  store i8 0, ptr %out
  br label %middle

middle:                                           ; preds = %other, %entry
  %p = phi i8 [ %a, %entry ], [ %b, %other ]
  %q = phi i8 [ %b, %entry ], [ %a, %other ]
  %d = icmp ult i8 %p, %k
  %c = icmp ult i8 %q, %k
  %s = select i1 %c, i8 %p, i8 %z
  %y = select i1 %c, i8 %q, i8 %z
  store volatile i8 %s, ptr %out
  %x = select i1 %d, i8 %s, i8 %y
  br i1 %second, label %zero, label %join

zero:                                             ; preds = %middle
  store i8 1, ptr %out
  br label %join

join:                                             ; preds = %zero, %middle
  %u = phi i8 [ %x, %middle ], [ 0, %zero ]
  %v = phi i8 [ %y, %middle ], [ 0, %zero ]
  %r = sub i8 %u, %v
  ret i8 %r
}
