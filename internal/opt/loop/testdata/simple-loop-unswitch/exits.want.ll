define i8 @change_exit_after_an_effect(ptr %p, i8 %n, i1 noundef %fine) {
entry:
  br i1 %fine, label %entry.ph, label %entry.ph.us

entry.ph:                                         ; preds = %entry
  br label %loop

loop:                                             ; preds = %entry.ph, %latch
  %i = phi i8 [ 0, %entry.ph ], [ %next, %latch ]
  store volatile i8 %i, ptr %p
  %small = icmp ult i8 %i, 9
  br i1 %small, label %latch, label %exit.loopexit

latch:                                            ; preds = %loop
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit.loopexit

entry.ph.us:                                      ; preds = %entry
  store volatile i8 0, ptr %p
  br label %exit

exit.loopexit:                                    ; preds = %latch, %loop
  %last.loopexit = phi i8 [ %i, %loop ], [ %next, %latch ]
  br label %exit

exit:                                             ; preds = %exit.loopexit, %entry.ph.us
  %last = phi i8 [ 0, %entry.ph.us ], [ %last.loopexit, %exit.loopexit ]
  ret i8 %last
}

define i8 @keep_test_that_does_not_decide(ptr %p, i8 %n, i1 noundef %fine) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  store volatile i8 %i, ptr %p
  %small = icmp ult i8 %i, 9
  %go = or i1 %small, %fine
  br i1 %go, label %latch, label %exit

latch:                                            ; preds = %loop
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %last = phi i8 [ %i, %loop ], [ %next, %latch ]
  ret i8 %last
}
