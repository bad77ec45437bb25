; flags: -mtriple=x86_64 -force-vector-width=4 -force-vector-interleave=1 -pass-remarks

; This core gathers quickly.
define void @change_gather(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="skylake" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; This one does not: the indices are loaded a word at a time.
define void @change_no_gather(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="x86-64-v3" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %j = sext i32 %k to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Of two lanes with one address, the later wins.
define void @change_scatter(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="x86-64-v4" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  store i32 %k, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; AVX2 has no scatter.
define void @change_no_scatter(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="skylake" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  store i32 %k, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The lanes that skip the load are masked.
define void @change_masked(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="x86-64-v4" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %neg = icmp slt i32 %k, 0
  br i1 %neg, label %then, label %latch
then:
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; A stride too long for an interleave group.
define void @change_stride(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="x86-64-v4" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = mul i64 %i, 9
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The lanes of a scatter are not mirrored, though the other accesses walk downwards.
define void @change_scatter_downwards(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) "target-cpu"="x86-64-v4" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %d = sub i64 %n, %i
  %p = getelementptr inbounds i32, ptr %c, i64 %d
  %k = load i32, ptr %p
  %l = and i32 %k, 1
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  store i32 %k, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
