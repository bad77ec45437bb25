define i1 @change_rises_unsigned(i8 %s, i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ %s, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add nuw i8 %i, 3
  %r = icmp uge i8 %i, %s
  br i1 %r, label %head, label %exit
exit:
  %result = phi i1 [ true, %head ], [ false, %body ]
  ret i1 %result
}

define i1 @change_rises_signed(i8 %s, i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ %s, %entry ], [ %next, %body ]
  %more = icmp slt i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add nsw i8 %i, 3
  %r = icmp sge i8 %i, %s
  br i1 %r, label %head, label %exit
exit:
  %result = phi i1 [ true, %head ], [ false, %body ]
  ret i1 %result
}

define i1 @change_falls_signed(i8 %s, i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ %s, %entry ], [ %next, %body ]
  %more = icmp sgt i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add nsw i8 %i, -3
  %r = icmp sle i8 %i, %s
  br i1 %r, label %head, label %exit
exit:
  %result = phi i1 [ true, %head ], [ false, %body ]
  ret i1 %result
}

define i1 @keep_counter_that_may_wrap(i8 %s, i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ %s, %entry ], [ %next, %body ]
  %more = icmp ult i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add i8 %i, 3
  %r = icmp uge i8 %i, %s
  br i1 %r, label %head, label %exit
exit:
  %result = phi i1 [ true, %head ], [ false, %body ]
  ret i1 %result
}

define i1 @keep_start_that_may_be_past_the_limit(i8 %s, i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ %s, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add i8 %i, 1
  %r = icmp ult i8 %i, %n
  br i1 %r, label %head, label %exit
exit:
  %result = phi i1 [ true, %head ], [ false, %body ]
  ret i1 %result
}

define i1 @keep_step_that_may_jump_the_limit(i8 %s, i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add i8 %i, 2
  %r = icmp ult i8 %i, %n
  br i1 %r, label %head, label %exit
exit:
  %result = phi i1 [ true, %head ], [ false, %body ]
  ret i1 %result
}

define i1 @keep_limit_that_changes(ptr %p) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %n = load i8, ptr %p
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add i8 %i, 1
  store i8 0, ptr %p
  %r = icmp ult i8 %i, %n
  br i1 %r, label %head, label %exit
exit:
  ret i1 %more
}

define i1 @keep_test_that_a_trip_may_ignore(i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %body, label %latch
body:
  %r = icmp ult i8 %i, %n
  br i1 %r, label %latch, label %exit
latch:
  %next = add i8 %i, 1
  %again = icmp ne i8 %next, 0
  br i1 %again, label %head, label %exit
exit:
  ret i1 %more
}
