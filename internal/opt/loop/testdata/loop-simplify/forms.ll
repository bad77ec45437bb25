define i32 @change_all_three(i1 %c, i32 %n) {
entry:
  br i1 %c, label %head, label %out
head:
  %i = phi i32 [ 0, %entry ], [ %one, %left ], [ %two, %right ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %left, label %out
left:
  %one = add nuw i32 %i, 1
  %odd = trunc i32 %i to i1
  br i1 %odd, label %head, label %right
right:
  %two = add nuw i32 %i, 2
  br label %head
out:
  %r = phi i32 [ -1, %entry ], [ %i, %head ]
  ret i32 %r
}

define void @keep_simple(ptr %a, i64 %n) {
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
