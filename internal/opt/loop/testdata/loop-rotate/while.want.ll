define i32 @change_while(i32 %n) {
entry:
  %more = icmp slt i32 0, %n
  br i1 %more, label %body, label %exit

body:                                             ; preds = %body, %entry
  %sum = phi i32 [ %total, %body ], [ 0, %entry ]
  %i = phi i32 [ %next, %body ], [ 0, %entry ]
  %total = add i32 %sum, %i
  %next = add nsw i32 %i, 1
  %more1 = icmp slt i32 %next, %n
  br i1 %more1, label %body, label %exit

exit:                                             ; preds = %body, %entry
  %r = phi i32 [ %total, %body ], [ 0, %entry ]
  ret i32 %r
}

define i32 @keep_convergent(i32 %n) {
entry:
  br label %head

head:                                             ; preds = %body, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %total, %body ]
  call void @barrier()
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit

body:                                             ; preds = %head
  %total = add i32 %sum, %i
  %next = add nsw i32 %i, 1
  br label %head

exit:                                             ; preds = %head
  %r = phi i32 [ %sum, %head ]
  ret i32 %r
}

define void @keep_rotated(ptr %a, i64 %n) {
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

; Function Attrs: convergent
declare void @barrier() #0

attributes #0 = { convergent }
; @change_while, loop %head: loop-rotate: moved its test to the bottom
; @keep_convergent, loop %head: loop-rotate: @barrier(…) must not be copied
