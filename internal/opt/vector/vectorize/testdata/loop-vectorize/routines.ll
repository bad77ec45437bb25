; flags: -force-vector-width=2 -force-vector-interleave=7
target triple = "i686-unknown-linux-gnu"

; A remainder by 14 in 64 bits would call __umoddi3, so the step is 8.
define void @change_wide_counter(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %index = trunc i64 %i to i32
  %p = getelementptr inbounds i32, ptr %a, i32 %index
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
