; flags: -force-loop-nests -pass-remarks

; The header's test is not all that ends the inner loop.
define void @keep_switch_in_latch(ptr %a, i64 %n, i64 %m) {
entry:
  br label %outer

outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  br label %inner

inner:
  %i = phi i64 [ 0, %outer ], [ %i.next, %body ]
  %more = icmp slt i64 %i, 8
  br i1 %more, label %body, label %outer.latch

body:
  %at = getelementptr inbounds [8 x i8], ptr %a, i64 %i, i64 %j
  %old = load i8, ptr %at
  store i8 1, ptr %at
  %i.next = add nsw i64 %i, 1
  %low = and i8 %old, 7
  switch i8 %low, label %inner [
    i8 0, label %found
    i8 5, label %found
  ]

outer.latch:
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %outer, label %end

found:
  ret void

end:
  ret void
}
