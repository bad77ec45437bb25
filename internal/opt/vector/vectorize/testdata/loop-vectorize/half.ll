; flags: -force-vector-width=2 -force-vector-interleave=1

; The counter stays below 1, but the number of trips is too large for a half.
define void @keep_half_counter(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi half [ 0.0, %entry ], [ %stepped, %loop ]
  %p = getelementptr inbounds half, ptr %a, i64 %i
  store half %x, ptr %p
  %stepped = fadd reassoc half %x, 0xH0001
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 70001
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
