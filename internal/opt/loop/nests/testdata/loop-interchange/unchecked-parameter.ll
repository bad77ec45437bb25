; flags: -force-loop-nests
; The column is known to be small, so the check has no use for it, but the new loops do.
target triple = "x86_64-pc-linux-gnu"

declare void @tick()

define void @changeColumnFromOuterCounter(ptr noalias %a, ptr noalias %b) {
entry:
  br label %round
round:
  %r = phi i64 [ 0, %entry ], [ %r.next, %again ]
  br label %outer
outer:
  %i = phi i64 [ 0, %round ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %column = lshr i64 %r, 2
  %p = getelementptr [4 x i32], ptr %a, i64 %j, i64 %column
  %x = load i32, ptr %p
  %q = getelementptr [16 x i32], ptr %b, i64 %j, i64 %i
  store i32 %x, ptr %q
  %j.next = add i64 %j, 1
  %more = icmp ult i64 %j.next, 8
  br i1 %more, label %inner, label %latch
latch:
  %i.next = add i64 %i, 1
  %further = icmp ult i64 %i.next, 8
  br i1 %further, label %outer, label %again
again:
  call void @tick()
  %r.next = add i64 %r, 1
  %rounds = icmp ult i64 %r.next, 9
  br i1 %rounds, label %round, label %exit
exit:
  ret void
}
