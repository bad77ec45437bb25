define void @keep_half_counter(ptr %a) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi half [ 0xH0000, %entry ], [ %stepped, %loop ]
  %p = getelementptr inbounds half, ptr %a, i64 %i
  store half %x, ptr %p
  %stepped = fadd reassoc half %x, 0xH0001
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 70001
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
