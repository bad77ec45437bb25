declare void @separate(i32)

; Function Attrs: convergent
declare void @barrier(i32) #0

define i32 @change_unequal(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %last = add nsw i32 %n, -1
  %0 = add i32 %n, -1
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %before.new.rest, label %before.new

before.new:                                       ; preds = %before
  br label %loop

loop:                                             ; preds = %loop, %before.new
  %2 = phi i32 [ 0, %before.new ], [ %3, %loop ]
  %i = phi i32 [ 0, %before.new ], [ %next, %loop ]
  call void @separate(i32 %i)
  %next = add nuw nsw i32 %i, 1
  %3 = add i32 %2, 1
  %4 = icmp ne i32 %3, %0
  br i1 %4, label %loop, label %before.new.done, !llvm.loop !0

before.new.done:                                  ; preds = %loop
  %next.lcssa = phi i32 [ %next, %loop ]
  br label %before.new.rest

before.new.rest:                                  ; preds = %before, %before.new.done
  %i.resume = phi i32 [ 0, %before ], [ %next.lcssa, %before.new.done ]
  %joins.rest = icmp ne i32 %i.resume, %last
  br i1 %joins.rest, label %join.rest, label %latch.rest

join.rest:                                        ; preds = %before.new.rest
  call void @separate(i32 %i.resume)
  br label %latch.rest

latch.rest:                                       ; preds = %before.new.rest, %join.rest
  br label %after

after:                                            ; preds = %latch.rest
  %final = phi i32 [ %i.resume, %latch.rest ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

define i32 @change_less(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %last = add nsw i32 %n, -1
  %0 = add i32 %n, -1
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %before.new.rest, label %before.new

before.new:                                       ; preds = %before
  br label %loop

loop:                                             ; preds = %loop, %before.new
  %2 = phi i32 [ 0, %before.new ], [ %3, %loop ]
  %i = phi i32 [ 0, %before.new ], [ %next, %loop ]
  call void @separate(i32 %i)
  %next = add nuw nsw i32 %i, 1
  %3 = add i32 %2, 1
  %4 = icmp ne i32 %3, %0
  br i1 %4, label %loop, label %before.new.done, !llvm.loop !2

before.new.done:                                  ; preds = %loop
  %next.lcssa = phi i32 [ %next, %loop ]
  br label %before.new.rest

before.new.rest:                                  ; preds = %before, %before.new.done
  %i.resume = phi i32 [ 0, %before ], [ %next.lcssa, %before.new.done ]
  %joins.rest = icmp slt i32 %i.resume, %last
  br i1 %joins.rest, label %join.rest, label %latch.rest

join.rest:                                        ; preds = %before.new.rest
  call void @separate(i32 %i.resume)
  br label %latch.rest

latch.rest:                                       ; preds = %before.new.rest, %join.rest
  br label %after

after:                                            ; preds = %latch.rest
  %final = phi i32 [ %i.resume, %latch.rest ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

define i32 @keep_last_but_one(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %last = add nsw i32 %n, -2
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch

join:                                             ; preds = %loop
  call void @separate(i32 %i)
  br label %latch

latch:                                            ; preds = %join, %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after

after:                                            ; preds = %latch
  %final = phi i32 [ %i, %latch ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

define i32 @keep_laps(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %last = add nsw i32 %n, -1
  %end = trunc i32 %last to i8
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %low = trunc i32 %i to i8
  %joins = icmp ne i8 %low, %end
  br i1 %joins, label %join, label %latch

join:                                             ; preds = %loop
  call void @separate(i32 %i)
  br label %latch

latch:                                            ; preds = %join, %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after

after:                                            ; preds = %latch
  %final = phi i32 [ %i, %latch ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

define i32 @keep_bound_that_wraps(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %end = add i32 %n, 8
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %j = phi i32 [ 9, %before ], [ %on, %latch ]
  %on = add nsw i32 %j, 1
  %joins = icmp slt i32 %j, %end
  br i1 %joins, label %join, label %latch

join:                                             ; preds = %loop
  call void @separate(i32 %i)
  br label %latch

latch:                                            ; preds = %join, %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after

after:                                            ; preds = %latch
  %final = phi i32 [ %i, %latch ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

define i32 @keep_convergent(ptr %a, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %last = add nsw i32 %n, -1
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch

join:                                             ; preds = %loop
  call void @barrier(i32 %i)
  br label %latch

latch:                                            ; preds = %join, %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after

after:                                            ; preds = %latch
  %final = phi i32 [ %i, %latch ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

; Function Attrs: optsize
define i32 @keep_optsize(ptr %a, i32 noundef %n) #1 {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %last = add nsw i32 %n, -1
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i32 [ 0, %before ], [ %next, %latch ]
  %joins = icmp ne i32 %i, %last
  br i1 %joins, label %join, label %latch

join:                                             ; preds = %loop
  call void @separate(i32 %i)
  br label %latch

latch:                                            ; preds = %join, %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %after

after:                                            ; preds = %latch
  %final = phi i32 [ %i, %latch ]
  br label %exit

exit:                                             ; preds = %after, %entry
  %result = phi i32 [ 0, %entry ], [ %final, %after ]
  ret i32 %result
}

attributes #0 = { convergent }
attributes #1 = { optsize }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.peeled.last"}
!2 = distinct !{!2, !1}
