; flags: -force-loop-nests
; Two loops have ended where %k is used, and its last value depends on the last %j.
target triple = "x86_64-pc-linux-gnu"

define void @changeAfterTriangle(ptr noalias %a, ptr noalias %b) {
entry:
  br label %outer
outer:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  br label %middle
middle:
  %j = phi i64 [ 1, %outer ], [ %j.next, %middle.latch ]
  br label %inner
inner:
  %k = phi i64 [ 0, %middle ], [ %k.next, %inner ]
  %p = getelementptr inbounds [8 x i32], ptr %a, i64 %k, i64 %i
  store i32 1, ptr %p
  %k.next = add nuw nsw i64 %k, 1
  %more = icmp ult i64 %k, %j
  br i1 %more, label %inner, label %middle.latch
middle.latch:
  %j.next = add nuw nsw i64 %j, 1
  %further = icmp ult i64 %j.next, 5
  br i1 %further, label %middle, label %latch
latch:
  %q = getelementptr inbounds [8 x i32], ptr %b, i64 %k, i64 %i
  store i32 2, ptr %q
  %i.next = add nuw nsw i64 %i, 1
  %again = icmp ult i64 %i.next, 8
  br i1 %again, label %outer, label %exit
exit:
  ret void
}
