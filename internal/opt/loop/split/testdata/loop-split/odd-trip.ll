; The whole loop could run in vectors under a mask, so the pieces take over only from 64 trips.
define void @change_all_but_one(ptr %a, i64 noundef %n, i64 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %odd = icmp eq i64 %i, %k
  br i1 %odd, label %latch, label %body
body:
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 0, ptr %p
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @keep_63_trips(ptr %a, i64 noundef %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %odd = icmp eq i64 %i, %k
  br i1 %odd, label %latch, label %body
body:
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 0, ptr %p
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 63
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
