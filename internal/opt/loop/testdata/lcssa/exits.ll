define i32 @change_two_exits(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  %found = icmp eq i32 %i, %n
  br i1 %found, label %a, label %latch
latch:
  %more = icmp ult i32 %next, 9
  br i1 %more, label %head, label %b
a:
  br label %join
b:
  br label %join
join:
  ret i32 %next
}

define void @keep_closed(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
