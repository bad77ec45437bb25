; flags: -pass-remarks -force-vector-width=4 -force-vector-interleave=1
target triple = "x86_64-linux-gnu"

define void @change_lane_by_lane(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %some = icmp ne i32 %x, 0
  br i1 %some, label %work, label %latch
work:
  %d = udiv i32 100, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %d, ptr %q
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_masked(ptr noalias %a, ptr noalias %b, i64 %n) "target-features"="+avx2" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %some = icmp ne i32 %x, 0
  br i1 %some, label %work, label %latch
work:
  %d = udiv i32 100, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %d, ptr %q
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
