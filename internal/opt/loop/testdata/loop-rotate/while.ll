; flags: -pass-remarks
define i32 @change_while(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %total, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %total = add i32 %sum, %i
  %next = add nsw i32 %i, 1
  br label %head
exit:
  %r = phi i32 [ %sum, %head ]
  ret i32 %r
}

define i32 @keep_convergent(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %total, %body ]
  call void @barrier()
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %total = add i32 %sum, %i
  %next = add nsw i32 %i, 1
  br label %head
exit:
  %r = phi i32 [ %sum, %head ]
  ret i32 %r
}

define void @keep_rotated(ptr %a, i64 %n) {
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

declare void @barrier() convergent
