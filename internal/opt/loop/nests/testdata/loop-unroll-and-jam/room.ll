; flags: -force-loop-nests -unroll-and-jam-count=2 -vectorize-loops=false
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; The blocks' counter steps by two, so the count is checked to leave room for that.
define void @change_count_needs_room(ptr noalias %out, ptr noalias %v, i64 %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %outer, label %exit
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br label %inner
inner:
  %j = phi i64 [ 0, %outer ], [ %j.next, %inner ]
  %sum = phi i64 [ %i, %outer ], [ %sum.next, %inner ]
  %p = getelementptr inbounds i64, ptr %v, i64 %j
  %x = load i64, ptr %p
  %sum.next = xor i64 %sum, %x
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp ne i64 %j.next, 20
  br i1 %j.more, label %inner, label %latch
latch:
  %q = getelementptr inbounds i64, ptr %out, i64 %i
  store i64 %sum.next, ptr %q
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp ne i64 %i.next, %n
  br i1 %i.more, label %outer, label %exit
exit:
  ret void
}
