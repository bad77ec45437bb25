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
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %r0 = getelementptr inbounds i32, ptr %c, i64 0
  %1 = load <4 x i32>, ptr %p0, align 4
  %2 = extractelement <4 x i32> %1, i64 2
  %3 = load <4 x i32>, ptr %q0, align 4
  %4 = extractelement <4 x i32> %3, i64 2
  %z2 = sub i32 %2, %4
  %5 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 3>
  %6 = insertelement <4 x i32> %5, i32 %z2, i64 2
  %7 = shufflevector <4 x i32> %3, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 3>
  %8 = insertelement <4 x i32> %7, i32 0, i64 2
  %9 = add <4 x i32> %6, %8
  %10 = xor <4 x i32> %6, %8
  %11 = shufflevector <4 x i32> %9, <4 x i32> %10, <4 x i32> <i32 0, i32 5, i32 2, i32 3>
  store <4 x i32> %11, ptr %r0, align 4
  ret void
}

attributes #0 = { "target-features"="+avx2" }
