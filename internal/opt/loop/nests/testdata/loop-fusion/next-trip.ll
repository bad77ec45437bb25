; flags: -force-loop-nests
; The last loop of one trip is not followed by the first loop of the next. The call keeps the outer loop from being lifted.
target triple = "x86_64-pc-linux-gnu"

declare void @tick()

define void @keepApartAcrossTrips(ptr noalias %a, i64 %n) {
entry:
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %i.next = add i64 %i, 1
  br label %first
first:
  %j = phi i64 [ 0, %outer ], [ %j.next, %first ]
  %p = getelementptr inbounds i64, ptr %a, i64 %j
  store i64 %i, ptr %p
  %j.next = add nuw nsw i64 %j, 1
  %more = icmp ult i64 %j.next, 8
  br i1 %more, label %first, label %between
between:
  call void @tick()
  %done = icmp sge i64 %i, %n
  br i1 %done, label %exit, label %again
again:
  call void @tick()
  br label %second
second:
  %k = phi i64 [ 0, %again ], [ %k.next, %second ]
  %q = getelementptr inbounds i64, ptr %a, i64 %k
  %x = load i64, ptr %q
  %y = add i64 %x, %k
  store i64 %y, ptr %q
  %k.next = add nuw nsw i64 %k, 1
  %further = icmp ult i64 %k.next, 8
  br i1 %further, label %second, label %latch
latch:
  br label %outer
exit:
  ret void
}
