; flags: -force-vector-width=2 -force-vector-interleave=1

; Another thread may be writing the odd elements, so no load covers them.
define void @change_reads_no_gap(ptr noalias %to, ptr %from, i64 %n) sanitize_thread {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i32], ptr %from, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %to, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
