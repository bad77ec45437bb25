target triple = "x86_64-pc-linux-gnu"

; The exit test may not move to a counter that could come round early.
define void @wrapping(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ 0, %entry ], [ %k.next, %loop ]
  store volatile i8 %k, ptr %a
  %k.next = add i8 %k, 64
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; %k may be poison on a run that never stores it, so the other store must not come to depend on it.
define void @poison(ptr noundef %a, i64 %k0, i1 noundef %c, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %k = phi i64 [ %k0, %entry ], [ %k.next, %latch ]
  br i1 %c, label %rare, label %latch
rare:
  store volatile i64 %k, ptr %a
  br label %latch
latch:
  %p = getelementptr inbounds i64, ptr %a, i64 %i
  store i64 0, ptr %p
  %k.next = add i64 %k, 1
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; No ratio of strides can be taken with the most negative step.
define void @keep_most_negative_step(i64 %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 10, %entry ], [ %next, %loop ]
  %next = add i64 %i, -9223372036854775808
  %above = icmp sgt i64 %next, %n
  store volatile i1 %above, ptr %p
  br label %loop
}
