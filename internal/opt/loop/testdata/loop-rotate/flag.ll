define i8 @change_flag_from_the_trip_before(i8 %n, i8 %m) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %done = phi i1 [ false, %entry ], [ %last, %body ]
  br i1 %done, label %exit, label %body
body:
  %last = icmp eq i8 %i, %n
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %m
  br i1 %more, label %head, label %exit
exit:
  %r = phi i8 [ 0, %head ], [ %next, %body ]
  ret i8 %r
}
