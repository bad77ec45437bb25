; flags: -mtriple=x86_64 -force-vector-width=4 -force-vector-interleave=1

; All walk downwards, so nothing is shuffled, and the counter has its lanes the other way round.
define void @change_downwards(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %d = sub i64 %n, %i
  %p.i = add i64 %d, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %k = trunc i64 %i to i32
  %y = add i32 %x, %k
  %q.i = add i64 %d, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Only the one that walks upwards is reversed. The value of the trip before comes in from the other side.
define void @change_mostly_downwards(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ 1, %entry ], [ %x, %loop ]
  %d = sub i64 %n, %i
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %d, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  %z = load i32, ptr %q
  %y = sub i32 %z, %old
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
