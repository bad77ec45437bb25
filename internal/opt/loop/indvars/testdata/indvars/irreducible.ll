; %join may be passed twice in a trip, so its first value is not the one that reaches the latch.
define i32 @join_on_a_cycle(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %x = phi i32 [ -3, %entry ], [ %y, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %fork, label %done
fork:
  br i1 false, label %step, label %join
join:
  %j = phi i32 [ 1, %fork ], [ %j.next, %step ]
  %y = phi i32 [ %x, %fork ], [ 0, %step ]
  %again = icmp slt i32 %j, %i
  br i1 %again, label %step, label %latch
step:
  %k = phi i32 [ 1, %fork ], [ %j, %join ]
  %j.next = add i32 %k, 1
  br label %join
latch:
  %i.next = add i32 %i, 1
  br label %loop
done:
  %result = phi i32 [ %x, %loop ]
  ret i32 %result
}
