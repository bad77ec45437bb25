; flags: -mtriple=x86_64 -mattr=+avx2 -slp-threshold=-100

; The sum's operand may be zero, so its lane must not divide. Only the stores are packed.
define void @change_but_not_the_division(ptr noalias %a, ptr noalias %b, ptr noalias %c) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %y0 = load i32, ptr %q0
  %z0 = udiv i32 %x0, %y0
  %r0 = getelementptr inbounds i32, ptr %c, i64 0
  store i32 %z0, ptr %r0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  %y1 = load i32, ptr %q1
  %z1 = add i32 %x1, %y1
  %r1 = getelementptr inbounds i32, ptr %c, i64 1
  store i32 %z1, ptr %r1
  ret void
}

; A shuffle picks from two vectors, not three.
define void @change_but_not_three_operations(ptr noalias %a, ptr noalias %b, ptr noalias %c) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %y0 = load i32, ptr %q0
  %z0 = add i32 %x0, %y0
  %r0 = getelementptr inbounds i32, ptr %c, i64 0
  store i32 %z0, ptr %r0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  %y1 = load i32, ptr %q1
  %z1 = xor i32 %x1, %y1
  %r1 = getelementptr inbounds i32, ptr %c, i64 1
  store i32 %z1, ptr %r1
  %p2 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p2
  %q2 = getelementptr inbounds i32, ptr %b, i64 2
  %y2 = load i32, ptr %q2
  %z2 = sub i32 %x2, %y2
  %r2 = getelementptr inbounds i32, ptr %c, i64 2
  store i32 %z2, ptr %r2
  %p3 = getelementptr inbounds i32, ptr %a, i64 3
  %x3 = load i32, ptr %p3
  %q3 = getelementptr inbounds i32, ptr %b, i64 3
  %y3 = load i32, ptr %q3
  %z3 = add i32 %x3, %y3
  %r3 = getelementptr inbounds i32, ptr %c, i64 3
  store i32 %z3, ptr %r3
  ret void
}
