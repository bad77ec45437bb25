define void @keep_large_step(ptr noalias %a, i64 %n) {
entry:
  br label %outer

outer:                                            ; preds = %outer.latch, %entry
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  %x = phi i64 [ 0, %entry ], [ %x.next, %outer.latch ]
  br label %inner

inner:                                            ; preds = %inner, %outer
  %i = phi i64 [ 0, %outer ], [ %i.next, %inner ]
  %at = getelementptr inbounds [64 x i64], ptr %a, i64 %i, i64 %j
  store i64 %x, ptr %at
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %inner, label %outer.latch

outer.latch:                                      ; preds = %inner
  %j.next = add nsw i64 %j, 1
  %x.next = add i64 %x, 1000000000000
  %again = icmp slt i64 %j.next, 64
  br i1 %again, label %outer, label %end

end:                                              ; preds = %outer.latch
  ret void
}
; @keep_large_step, loop %outer: loop-unroll-and-jam: in another order, one of its subscripts or counters would have too large a step or too many terms
