; flags: -force-loop-nests -mtriple=x86_64 -pass-remarks -unroll-and-jam-count=2

; The lanes of a square are not evenly spaced.
define void @change_square(ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer

outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner

inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %f = freeze i64 %i
  %square = mul i64 %f, %f
  %g = freeze i64 %square
  %v = trunc i64 %g to i32
  %row = mul i64 %j, 8
  %at = add i64 %row, %i
  %p = getelementptr i32, ptr %a, i64 %at
  store i32 %v, ptr %p
  %j.next = add i64 %j, 1
  %more = icmp ult i64 %j.next, 3
  br i1 %more, label %inner, label %latch

latch:
  %i.next = add i64 %i, 1
  %again = icmp ult i64 %i.next, 8
  br i1 %again, label %outer, label %exit

exit:
  ret void
}

; After its loop, %f is not the counter that it was within.
define void @keep_after_its_loop(ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer

outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner

inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %f = freeze i64 %j
  %v = trunc i64 %f to i32
  %row = mul i64 %j, 8
  %at = add i64 %row, %i
  %p = getelementptr i32, ptr %a, i64 %at
  store i32 %v, ptr %p
  %j.next = add i64 %j, 1
  %more = icmp ult i64 %j.next, 3
  br i1 %more, label %inner, label %latch

latch:
  %last = phi i64 [ %f, %inner ]
  %k = add i64 %last, %i
  %q = getelementptr i32, ptr %b, i64 %k
  store i32 1, ptr %q
  %i.next = add i64 %i, 1
  %again = icmp ult i64 %i.next, 8
  br i1 %again, label %outer, label %exit

exit:
  ret void
}
