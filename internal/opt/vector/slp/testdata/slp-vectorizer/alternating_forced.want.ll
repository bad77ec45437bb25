target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_but_not_the_division(ptr noalias %a, ptr noalias %b, ptr noalias %c) #0 {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %y0 = load i32, ptr %q0
  %z0 = udiv i32 %x0, %y0
  %r0 = getelementptr inbounds i32, ptr %c, i64 0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  %y1 = load i32, ptr %q1
  %z1 = add i32 %x1, %y1
  %1 = insertelement <2 x i32> poison, i32 %z0, i64 0
  %2 = insertelement <2 x i32> %1, i32 %z1, i64 1
  store <2 x i32> %2, ptr %r0, align 4
  ret void
}

define void @change_but_not_three_operations(ptr noalias %a, ptr noalias %b, ptr noalias %c) #0 {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %y0 = load i32, ptr %q0
  %z0 = add i32 %x0, %y0
  %r0 = getelementptr inbounds i32, ptr %c, i64 0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  %y1 = load i32, ptr %q1
  %z1 = xor i32 %x1, %y1
  %p2 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p2
  %q2 = getelementptr inbounds i32, ptr %b, i64 2
  %y2 = load i32, ptr %q2
  %z2 = sub i32 %x2, %y2
  %p3 = getelementptr inbounds i32, ptr %a, i64 3
  %x3 = load i32, ptr %p3
  %q3 = getelementptr inbounds i32, ptr %b, i64 3
  %y3 = load i32, ptr %q3
  %z3 = add i32 %x3, %y3
  %1 = insertelement <4 x i32> poison, i32 %z0, i64 0
  %2 = insertelement <4 x i32> %1, i32 %z1, i64 1
  %3 = insertelement <4 x i32> %2, i32 %z2, i64 2
  %4 = insertelement <4 x i32> %3, i32 %z3, i64 3
  store <4 x i32> %4, ptr %r0, align 4
  ret void
}

attributes #0 = { "target-features"="+avx2" }
