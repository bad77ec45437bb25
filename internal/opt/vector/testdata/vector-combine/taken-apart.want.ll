target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_sum_of_fields(<8 x float> %a, <8 x float> %b, ptr %p, ptr %q) #0 {
  %1 = fadd <8 x float> %a, %b
  %z = shufflevector <8 x float> %1, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %first = extractelement <4 x float> %z, i64 1
  store float %first, ptr %p
  %second = extractelement <4 x float> %z, i64 3
  store float %second, ptr %q
  ret void
}

define void @keep_product(<8 x float> %a, <8 x float> %b, ptr %p, ptr %q) #0 {
  %x = shufflevector <8 x float> %a, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %y = shufflevector <8 x float> %b, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %z = fmul <4 x float> %x, %y
  %first = extractelement <4 x float> %z, i64 1
  store float %first, ptr %p
  %second = extractelement <4 x float> %z, i64 3
  store float %second, ptr %q
  ret void
}

define void @keep_division(<8 x i32> %a, <8 x i32> %b, ptr %p, ptr %q) #0 {
  %x = shufflevector <8 x i32> %a, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %y = shufflevector <8 x i32> %b, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %z = udiv <4 x i32> %x, %y
  %first = extractelement <4 x i32> %z, i64 1
  store i32 %first, ptr %p
  %second = extractelement <4 x i32> %z, i64 3
  store i32 %second, ptr %q
  ret void
}

define void @keep_other_fields(<8 x float> %a, <8 x float> %b, ptr %p, ptr %q) #0 {
  %x = shufflevector <8 x float> %a, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %y = shufflevector <8 x float> %b, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %z = fadd <4 x float> %x, %y
  %first = extractelement <4 x float> %z, i64 1
  store float %first, ptr %p
  %second = extractelement <4 x float> %z, i64 3
  store float %second, ptr %q
  ret void
}

define void @keep_long_records(<64 x float> %a, <64 x float> %b, ptr %p, ptr %q) #0 {
  %x = shufflevector <64 x float> %a, <64 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %y = shufflevector <64 x float> %b, <64 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %z = fadd <4 x float> %x, %y
  %first = extractelement <4 x float> %z, i64 1
  store float %first, ptr %p
  %second = extractelement <4 x float> %z, i64 3
  store float %second, ptr %q
  ret void
}

define <4 x float> @keep_used_whole(<8 x float> %a, <8 x float> %b, ptr %p, ptr %q) #0 {
  %x = shufflevector <8 x float> %a, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %y = shufflevector <8 x float> %b, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %z = fadd <4 x float> %x, %y
  ret <4 x float> %z
}

attributes #0 = { "target-features"="+avx2" }
