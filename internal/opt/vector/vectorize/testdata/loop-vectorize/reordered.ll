; flags: -mtriple=x86_64 -force-vector-width=4 -force-vector-interleave=1 -pass-remarks

; The store goes first, and the load takes its lanes from it.
define void @change_store_before_load(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  store i32 %y, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Two trips back does not halve the width.
define void @change_two_trips_back(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 2
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  store i32 %y, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Pairs that change places must be wholly apart.
define void @change_may_overlap(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  store i32 %y, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The load of a[i+1] goes before the store of a[i].
define void @change_load_before_store(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 7, ptr %q
  %p.i = add i64 %i, 1
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %b, i64 %r.i
  store i32 %x, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A store that may be skipped is still made first, but is not forwarded.
define void @change_skipped_store(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  %neg = icmp slt i32 %y, 0
  br i1 %neg, label %then, label %latch
then:
  store i32 %y, ptr %s
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Values of one and two trips before are both shifted from one vector.
define void @change_second_order(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ 1, %entry ], [ %x, %loop ]
  %older = phi i32 [ 2, %entry ], [ %old, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %y = sub i32 %old, %older
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The value goes round a cycle.
define void @keep_cycle(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  %z = mul i32 %x, %y
  store i32 %z, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The last load must follow the first store on one trip, and precede it from the next.
define void @keep_both_directions(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 7, ptr %q
  %j = and i64 %i, 5
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %x = load i32, ptr %p
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %b, i64 %r.i
  store i32 %x, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The store of a float may be reusing the memory of the integers, so it cannot go before their load.
define void @keep_reused_memory(ptr %a, ptr %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  %g = load float, ptr %q, !tbaa !4
  %k = fptosi float %g to i64
  %j = and i64 %k, 3
  %p = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %p, !tbaa !3
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  store i32 %x, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds float, ptr %a, i64 %s.i
  store float 1.0, ptr %s, !tbaa !4
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
