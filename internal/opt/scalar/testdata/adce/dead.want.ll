define void @change_branch(i1 %c, i32 %x) {
entry:
  br label %then

then:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %then
  ret void
}

define void @keep_loop_that_may_not_end(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 2
  %done = icmp eq i8 %next, %n
  br i1 %done, label %exit, label %loop

exit:                                             ; preds = %loop
  ret void
}
