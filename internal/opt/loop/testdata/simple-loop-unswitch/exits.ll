; passes: simple-loop-unswitch<exits>

define i8 @change_exit_after_an_effect(ptr %p, i8 %n, i1 noundef %fine) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  store volatile i8 %i, ptr %p
  %small = icmp ult i8 %i, 9
  %go = and i1 %small, %fine
  br i1 %go, label %latch, label %exit
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i8 [ %i, %loop ], [ %next, %latch ]
  ret i8 %last
}

define i8 @keep_test_that_does_not_decide(ptr %p, i8 %n, i1 noundef %fine) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  store volatile i8 %i, ptr %p
  %small = icmp ult i8 %i, 9
  %go = or i1 %small, %fine
  br i1 %go, label %latch, label %exit
latch:
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i8 [ %i, %loop ], [ %next, %latch ]
  ret i8 %last
}
