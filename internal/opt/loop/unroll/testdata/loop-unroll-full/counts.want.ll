define void @change_three(ptr %a, i64 %n) {
entry:
  %x = load i32, ptr %a
  %y = add i32 %x, 1
  store i32 %y, ptr %a
  %p = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p
  %y1 = add i32 %x1, 1
  store i32 %y1, ptr %p
  %p1 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p1
  %y2 = add i32 %x2, 1
  store i32 %y2, ptr %p1
  ret void
}

define void @keep_thousand(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 1000
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_unknown(ptr %a, i64 %n) {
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

; Function Attrs: optsize
define void @keep_small(ptr %a, i64 %n) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 3
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

attributes #0 = { optsize }
; @change_three, loop %loop: loop-unroll-full: completely unrolled its 3 trips
; @keep_thousand, loop %loop: loop-unroll-full: 1000 copies would have size 5002, and the threshold is 150
; @keep_unknown, loop %loop: loop-unroll-full: its trip count is not a small constant
; @keep_small, loop %loop: loop-unroll-full: 3 copies would have size 17, and the threshold is 0, as the function is optimised for size
