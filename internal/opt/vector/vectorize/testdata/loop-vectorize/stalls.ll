; flags: -mtriple=x86_64 -pass-remarks

; Each vector would straddle two that were just stored.
define void @keep_odd_distance(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q.i = add i64 %i, 5
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Two lanes divide the distance, and four do not.
define void @change_even_distance(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q.i = add i64 %i, 6
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; By then the stores have reached the cache.
define void @change_long_distance(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q.i = add i64 %i, 33
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
