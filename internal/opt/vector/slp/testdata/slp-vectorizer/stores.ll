; flags: -pass-remarks
target triple = "x86_64-linux-gnu"

define void @change_adjacent(ptr noalias %a, ptr noalias %b) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %y0 = add nsw i32 %x0, 0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  store i32 %y0, ptr %q0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %y1 = add nsw i32 %x1, 1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  store i32 %y1, ptr %q1
  %p2 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p2
  %y2 = add nsw i32 %x2, 2
  %q2 = getelementptr inbounds i32, ptr %b, i64 2
  store i32 %y2, ptr %q2
  %p3 = getelementptr inbounds i32, ptr %a, i64 3
  %x3 = load i32, ptr %p3
  %y3 = add nsw i32 %x3, 3
  %q3 = getelementptr inbounds i32, ptr %b, i64 3
  store i32 %y3, ptr %q3
  ret void
}

define void @change_reversed_alternating(ptr noalias %a, ptr noalias %b) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 3
  %x0 = load i32, ptr %p0
  %y0 = add i32 %x0, 9
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  store i32 %y0, ptr %q0
  %p1 = getelementptr inbounds i32, ptr %a, i64 2
  %x1 = load i32, ptr %p1
  %y1 = sub i32 %x1, 9
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  store i32 %y1, ptr %q1
  %p2 = getelementptr inbounds i32, ptr %a, i64 1
  %x2 = load i32, ptr %p2
  %y2 = add i32 %x2, 9
  %q2 = getelementptr inbounds i32, ptr %b, i64 2
  store i32 %y2, ptr %q2
  %p3 = getelementptr inbounds i32, ptr %a, i64 0
  %x3 = load i32, ptr %p3
  %y3 = sub i32 %x3, 9
  %q3 = getelementptr inbounds i32, ptr %b, i64 3
  store i32 %y3, ptr %q3
  ret void
}

define void @keep_may_overlap(ptr %a, ptr %b) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %y0 = add i32 %x0, 0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  store i32 %y0, ptr %q0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %y1 = add i32 %x1, 1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  store i32 %y1, ptr %q1
  %p2 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p2
  %y2 = add i32 %x2, 2
  %q2 = getelementptr inbounds i32, ptr %b, i64 2
  store i32 %y2, ptr %q2
  %p3 = getelementptr inbounds i32, ptr %a, i64 3
  %x3 = load i32, ptr %p3
  %y3 = add i32 %x3, 3
  %q3 = getelementptr inbounds i32, ptr %b, i64 3
  store i32 %y3, ptr %q3
  ret void
}
