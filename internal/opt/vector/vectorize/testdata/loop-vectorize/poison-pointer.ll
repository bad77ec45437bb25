; flags: -force-vector-width=2 -force-vector-interleave=1

; If no element is negative, %b is never used and may be poison. So the check for overlap must freeze it.
define void @change_pointer_that_may_go_unused(ptr noundef %a, ptr %b, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %from = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %from
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %copy, label %latch
copy:
  %to = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %to
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
