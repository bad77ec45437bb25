target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define <4 x i32> @change_same_arithmetic(<4 x i32> %a, <4 x i32> %b) {
  %1 = mul <4 x i32> %a, <i32 5, i32 3, i32 5, i32 3>
  %r = add <4 x i32> %1, %b
  ret <4 x i32> %r
}

define <4 x i32> @keep_other_arithmetic(<4 x i32> %a, <4 x i32> %b) {
  %a0 = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %a1 = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %b0 = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %b1 = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %m0 = mul <2 x i32> %a0, splat (i32 5)
  %m1 = mul <2 x i32> %a1, splat (i32 3)
  %s0 = add <2 x i32> %m0, %b0
  %s1 = sub <2 x i32> %m1, %b1
  %r = shufflevector <2 x i32> %s0, <2 x i32> %s1, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @keep_other_flags(<4 x i32> %a, <4 x i32> %b) {
  %a0 = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %a1 = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %b0 = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %b1 = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %m0 = mul <2 x i32> %a0, splat (i32 5)
  %m1 = mul <2 x i32> %a1, splat (i32 3)
  %s0 = add <2 x i32> %m0, %b0
  %s1 = add nsw <2 x i32> %m1, %b1
  %r = shufflevector <2 x i32> %s0, <2 x i32> %s1, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @fields_exchanged(<4 x i32> %a, <4 x i32> %b) {
  %a0 = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %a1 = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %b0 = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %b1 = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %m0 = mul <2 x i32> %a0, splat (i32 5)
  %m1 = mul <2 x i32> %a1, splat (i32 3)
  %1 = shufflevector <2 x i32> %m0, <2 x i32> %m1, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %2 = shufflevector <2 x i32> %b0, <2 x i32> %b1, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %r = add <4 x i32> %1, %2
  ret <4 x i32> %r
}
