; flags: -mtriple=x86_64 -pass-remarks

; The stride is the trip count, so it is not one; but unless it is zero the trips are independent.
define void @change_column(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = mul i64 %i, %n
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %x = load float, ptr %p
  %u = fdiv float 1.0, %x
  %v = fdiv float %x, %u
  %y = fdiv float %v, %u
  store float %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Too little is done to each element for that to pay.
define void @keep_cheap_column(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = mul i64 %i, %n
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The stride counts the outer loop's trips, and may yet be one.
define void @change_one_column(ptr %a, i64 %n, i64 %k) {
entry:
  br label %outer
outer:
  %column = phi i64 [ 0, %entry ], [ %column.next, %done ]
  %top = getelementptr inbounds i32, ptr %a, i64 %column
  br label %loop
loop:
  %i = phi i64 [ 0, %outer ], [ %next, %loop ]
  %j = mul i64 %i, %k
  %p = getelementptr inbounds i32, ptr %top, i64 %j
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  %column.next = add nuw nsw i64 %column, 1
  %again = icmp ult i64 %column.next, %k
  br i1 %again, label %outer, label %exit
exit:
  ret void
}

; The stride is the step of the counter.
define void @change_counter_steps(ptr %a, i64 %k, i64 %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, %k
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
