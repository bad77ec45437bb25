define i8 @change_flag_from_the_trip_before(i8 %n, i8 %m) {
entry:
  br label %body

head:                                             ; preds = %body
  %i = phi i8 [ %next, %body ]
  %done = phi i1 [ %last, %body ]
  br i1 %done, label %exit, label %body

body:                                             ; preds = %entry, %head
  %i1 = phi i8 [ %i, %head ], [ 0, %entry ]
  %last = icmp eq i8 %i1, %n
  %next = add i8 %i1, 1
  %more = icmp ne i8 %next, %m
  br i1 %more, label %head, label %exit

exit:                                             ; preds = %body, %head
  %r = phi i8 [ 0, %head ], [ %next, %body ]
  ret i8 %r
}
