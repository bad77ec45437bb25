define i8 @change_inclusive(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %done = phi i8 [ 0, %entry ], [ %done.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %done.next = select i1 %more, i8 %done, i8 1
  %step = zext i1 %more to i8
  %i.next = add nuw i8 %i, %step
  %stop = trunc nuw i8 %done.next to i1
  %past = icmp ugt i8 %i.next, %last
  %leave = select i1 %stop, i1 true, i1 %past
  br i1 %leave, label %exit, label %loop
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

define i8 @change_inclusive_signed(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %done = phi i8 [ 0, %entry ], [ %done.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp slt i8 %i, %last
  %done.next = select i1 %more, i8 %done, i8 1
  %step = zext i1 %more to i8
  %i.next = add nsw i8 %i, %step
  %stop = icmp ne i8 %done.next, 0
  %past = icmp sgt i8 %i.next, %last
  %leave = select i1 %stop, i1 true, i1 %past
  br i1 %leave, label %exit, label %loop
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

define i8 @change_inclusive_reversed(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %done = phi i8 [ 0, %entry ], [ %done.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ugt i8 %i, %last
  %done.next = select i1 %more, i8 %done, i8 1
  %step = sext i1 %more to i8
  %i.next = add i8 %i, %step
  %stop = trunc nuw i8 %done.next to i1
  %past = icmp ult i8 %i.next, %last
  %leave = select i1 %stop, i1 true, i1 %past
  br i1 %leave, label %exit, label %loop
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

define i8 @change_but_not_the_value_that_leaves(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %done = phi i8 [ 0, %entry ], [ %done.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %done.next = select i1 %more, i8 %done, i8 1
  %step = zext i1 %more to i8
  %i.next = add nuw i8 %i, %step
  %stop = trunc nuw i8 %done.next to i1
  %past = icmp ugt i8 %i.next, %last
  %leave = select i1 %stop, i1 true, i1 %past
  br i1 %leave, label %exit, label %loop
exit:
  %r = phi i8 [ %i.next, %loop ]
  ret i8 %r
}

; The copy of the increment is poison at 255, which an or would pass on.
define i8 @change_or_into_select(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %done = phi i8 [ 0, %entry ], [ %done.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %done.next = select i1 %more, i8 %done, i8 1
  %step = zext i1 %more to i8
  %i.next = add nuw i8 %i, %step
  %stop = trunc nuw i8 %done.next to i1
  %past = icmp ugt i8 %i.next, %first
  %leave = or i1 %past, %stop
  br i1 %leave, label %exit, label %loop
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

define i8 @keep_either_test_stays(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 1, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %step = zext i1 %more to i8
  %i.next = add i8 %i, %step
  %small = icmp ult i8 %s.next, 9
  %stay = or i1 %more, %small
  br i1 %stay, label %loop, label %exit
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

define i8 @keep_both_arms_may_stay(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 1, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %step = zext i1 %more to i8
  %i.next = add i8 %i, %step
  %room = select i1 %more, i8 %s.next, i8 %first
  %stay = icmp eq i8 %room, 1
  br i1 %stay, label %loop, label %exit
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

define i8 @keep_constant_arm_that_stays(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 1, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %step = zext i1 %more to i8
  %i.next = add i8 %i, %step
  %room = select i1 %more, i8 3, i8 %s.next
  %stay = icmp ult i8 %room, 9
  br i1 %stay, label %loop, label %exit
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}

; On the last trip the gap may be zero.
define i8 @keep_division_that_would_trap(i8 %first, i8 %last) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %first, %entry ], [ %i.next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %s.next = add i8 %s, %i
  %more = icmp ult i8 %i, %last
  %gap = sub i8 %last, %i
  %divisor = select i1 %more, i8 %gap, i8 1
  %part = udiv i8 %s.next, %divisor
  %i.next = add i8 %i, %part
  br i1 %more, label %loop, label %exit
exit:
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}
