target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_product_and_sum(ptr noalias %a, ptr noalias %b, ptr noalias %c) #0 {
  %p0 = getelementptr inbounds float, ptr %a, i64 0
  %q0 = getelementptr inbounds float, ptr %b, i64 0
  %r0 = getelementptr inbounds float, ptr %c, i64 0
  %1 = load <4 x float>, ptr %p0, align 4
  %2 = load <4 x float>, ptr %q0, align 4
  %3 = fadd <4 x float> %1, %2
  %4 = fmul <4 x float> %1, %2
  %5 = shufflevector <4 x float> %3, <4 x float> %4, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
  store <4 x float> %5, ptr %r0, align 4
  ret void
}

define void @change_flags(ptr noalias %a, ptr noalias %b, ptr noalias %c) #0 {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %r0 = getelementptr inbounds i32, ptr %c, i64 0
  %1 = load <4 x i32>, ptr %p0, align 4
  %2 = load <4 x i32>, ptr %q0, align 4
  %3 = add nsw <4 x i32> %1, %2
  %4 = or disjoint <4 x i32> %1, %2
  %5 = shufflevector <4 x i32> %3, <4 x i32> %4, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  store <4 x i32> %5, ptr %r0, align 4
  ret void
}

attributes #0 = { "target-features"="+avx2" }
