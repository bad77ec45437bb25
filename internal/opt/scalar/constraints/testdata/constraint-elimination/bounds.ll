define i1 @change_transitive(i8 %i, i8 %n, i8 %len) {
entry:
  %below = icmp ult i8 %i, %n
  %fits = icmp ule i8 %n, %len
  %both = and i1 %below, %fits
  br i1 %both, label %then, label %else
then:
  %end = add nuw i8 %i, 1
  %past = icmp ugt i8 %end, %len
  ret i1 %past
else:
  ret i1 true
}

define i1 @keep_sum_that_may_wrap(i8 %i, i8 %n) {
entry:
  %end = add i8 %i, 4
  %fits = icmp ult i8 %end, %n
  br i1 %fits, label %then, label %else
then:
  %below = icmp ult i8 %i, %n
  ret i1 %below
else:
  ret i1 false
}

define i1 @change_counter(i8 %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %done = icmp eq i8 %i, %n
  br i1 %done, label %exit, label %body
body:
  %next = add i8 %i, 1
  %inside = icmp ult i8 %i, %n
  br i1 %inside, label %head, label %exit
exit:
  ret i1 %done
}
