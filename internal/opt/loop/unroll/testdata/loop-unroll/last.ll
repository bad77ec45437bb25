declare void @separate(i32)
declare void @barrier(i32) convergent

; Every item but the last is followed by a separator.
define i32 @change_unequal(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %last = add nsw i32 %n, -1
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch
join:
  call void @separate(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; The same, by an ordering.
define i32 @change_less(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %last = add nsw i32 %n, -1
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp slt i32 %i, %last
  br i1 %joins, label %join, label %latch
join:
  call void @separate(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; This flips a trip sooner.
define i32 @keep_last_but_one(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %last = add nsw i32 %n, -2
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch
join:
  call void @separate(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; A narrow counter may meet the bound on every lap.
define i32 @keep_laps(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %last = add nsw i32 %n, -1
  %end = trunc i32 %last to i8
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %low = trunc i32 %i to i8
  %joins = icmp ne i8 %low, %end
  br i1 %joins, label %join, label %latch
join:
  call void @separate(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; The bound may lie behind the counter, if a call ends the loop before that wraps.
define i32 @keep_bound_that_wraps(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %end = add i32 %n, 8
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %j = phi i32 [ 9, %before ], [ %on, %latch ]
  %on = add nsw i32 %j, 1
  %joins = icmp slt i32 %j, %end
  br i1 %joins, label %join, label %latch
join:
  call void @separate(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; Threads with other counts would make the call apart.
define i32 @keep_convergent(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %last = add nsw i32 %n, -1
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch
join:
  call void @barrier(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; The copy costs size.
define i32 @keep_optsize(ptr %a, i32 noundef %n) optsize {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit
before:
  %last = add nsw i32 %n, -1
  br label %loop
loop:
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch
join:
  call void @separate(i32 %i)
  br label %latch
latch:
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after
after:
  %final = phi i32 [ %i, %latch ]
  br label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}
