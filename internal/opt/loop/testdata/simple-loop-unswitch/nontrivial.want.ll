define void @change_if(ptr %a, i64 %n, i1 %c) {
entry:
  %c.fr = freeze i1 %c
  br i1 %c.fr, label %entry.ph, label %entry.ph.us

entry.ph:                                         ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %entry.ph
  %i = phi i64 [ 0, %entry.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit.loopexit

entry.ph.us:                                      ; preds = %entry
  br label %loop.us

loop.us:                                          ; preds = %loop.us, %entry.ph.us
  %i.us = phi i64 [ 0, %entry.ph.us ], [ %next.us, %loop.us ]
  %next.us = add nuw nsw i64 %i.us, 1
  %more.us = icmp ult i64 %next.us, %n
  br i1 %more.us, label %loop.us, label %exit.loopexit1

exit.loopexit:                                    ; preds = %loop
  br label %exit

exit.loopexit1:                                   ; preds = %loop.us
  br label %exit

exit:                                             ; preds = %exit.loopexit1, %exit.loopexit
  ret void
}

; Function Attrs: optsize
define void @keep_small(ptr %a, i64 %n, i1 %c) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %work, label %latch

work:                                             ; preds = %loop
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  br label %latch

latch:                                            ; preds = %work, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_convergent(ptr %a, i64 %n, i1 %c) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  call void @barrier()
  br i1 %c, label %work, label %latch

work:                                             ; preds = %loop
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  br label %latch

latch:                                            ; preds = %work, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: convergent
declare void @barrier() #1

attributes #0 = { optsize }
attributes #1 = { convergent }
; @change_if, loop %loop: simple-loop-unswitch: unswitched: there is a copy of it for each value of %c, which no trip changes
; @keep_small, loop %loop: simple-loop-unswitch: the function is optimised for size
; @keep_convergent, loop %loop: simple-loop-unswitch: the call @barrier(…) is convergent, so all threads must reach the same copy of it
