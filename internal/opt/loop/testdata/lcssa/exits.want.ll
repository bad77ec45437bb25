define i32 @change_two_exits(i32 %n) {
entry:
  br label %head

head:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  %found = icmp eq i32 %i, %n
  br i1 %found, label %a, label %latch

latch:                                            ; preds = %head
  %more = icmp ult i32 %next, 9
  br i1 %more, label %head, label %b

a:                                                ; preds = %head
  %next.lcssa = phi i32 [ %next, %head ]
  br label %join

b:                                                ; preds = %latch
  %next.lcssa1 = phi i32 [ %next, %latch ]
  br label %join

join:                                             ; preds = %b, %a
  %next1 = phi i32 [ %next.lcssa, %a ], [ %next.lcssa1, %b ]
  ret i32 %next1
}

define void @keep_closed(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
