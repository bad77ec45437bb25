; passes: loop-vectorize<O3>
; flags: -mtriple=x86_64 -pass-remarks

; The divisions were the bottleneck.
define void @change_recurrence(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.0, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %t = fsub float %w, %s
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The sum keeps its order.
define float @change_ordered_sum(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.0, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %t = fadd float %s, %w
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %sum = phi float [ %t, %loop ]
  ret float %sum
}

; What one trip stores reaches the next in a register.
define void @change_through_memory(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds float, ptr %a, i64 %r.i
  %s = load float, ptr %r
  %t = fsub float %w, %s
  %q.i = add i64 %i, 1
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The bins are found in vectors, and counted one by one.
define void @change_histogram(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %k = bitcast float %w to i32
  %l = and i32 %k, 7
  %j = zext i32 %l to i64
  %q = getelementptr inbounds i32, ptr %a, i64 %j
  %s = load i32, ptr %q
  %t = add i32 %s, 1
  store i32 %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The latency of the recurrence hides the rest.
define void @keep_latency_bound(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.0, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %m = fdiv float %w, %s
  %t = fadd float %m, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; There is nothing else to do.
define float @keep_plain_sum(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.0, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %t = fadd float %s, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %sum = phi float [ %t, %loop ]
  ret float %sum
}

; The cycle has a branch in it.
define void @keep_branch(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %s = phi float [ 1.0, %entry ], [ %t, %latch ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %neg = fcmp olt float %x, 0.0
  br i1 %neg, label %then, label %latch
then:
  %m = fsub float %w, %s
  br label %latch
latch:
  %t = phi float [ %m, %then ], [ %s, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The copies of the cycle cost size.
define void @keep_small(ptr noalias %a, ptr noalias %b, ptr noalias %c) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.0, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.0
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %t = fsub float %w, %s
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
