; flags: -unroll-count=2 -unroll-runtime

; With a bound of zero the step is never taken, so its being poison must not reach the count.
define void @change_step_not_taken(ptr %a, i32 %x, i1 noundef %long) {
entry:
  %low = and i32 %x, 7
  %step = add i32 %low, 1
  %some = zext i1 %long to i32
  %n = mul i32 %some, 40
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %a
  %next = add i32 %i, %step
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
