; In both, %again and the inner loop form a cycle with two entries, which never ends if %stay is set. The outer loop stays.
define void @cycle_through_an_inner_loop(i1 %enter, i1 %stay) {
entry:
  br label %outer
outer:
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  br i1 %enter, label %before, label %again
before:
  br label %inner
inner:
  %j = phi i8 [ 0, %before ], [ %j.next, %inner ]
  %j.next = add i8 %j, 1
  %more = icmp ult i8 %j.next, 5
  br i1 %more, label %inner, label %after
after:
  br label %again
again:
  br i1 %stay, label %before, label %latch
latch:
  %i.next = add i8 %i, 1
  %round = icmp ult i8 %i.next, 5
  br i1 %round, label %outer, label %done
done:
  ret void
}

; The same, but the edge that closes the cycle leaves the inner loop itself.
define void @cycle_closed_by_an_inner_loop(i1 %enter, i1 %stay) {
entry:
  br label %outer
outer:
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  br i1 %enter, label %again, label %before
again:
  br i1 %stay, label %before, label %latch
before:
  br label %inner
inner:
  %j = phi i8 [ 0, %before ], [ %j.next, %inner ]
  %j.next = add i8 %j, 1
  %more = icmp ult i8 %j.next, 5
  br i1 %more, label %inner, label %again
latch:
  %i.next = add i8 %i, 1
  %round = icmp ult i8 %i.next, 5
  br i1 %round, label %outer, label %done
done:
  ret void
}
