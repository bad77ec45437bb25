target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i8 @change_lane_of_shuffle(<2 x i8> %a, <2 x i8> %b) {
  %r = extractelement <2 x i8> %b, i64 1
  ret i8 %r
}

define i8 @change_lane_of_sum(<2 x i8> %a) {
  %1 = extractelement <2 x i8> %a, i64 1
  %r = add i8 %1, 2
  ret i8 %r
}

define i1 @change_lane_of_comparison(<2 x i8> %a) {
  %1 = extractelement <2 x i8> %a, i64 1
  %r = icmp ult i8 %1, 9
  ret i1 %r
}

define <2 x i8> @change_insertions_to_splat(i8 %x) {
  %1 = insertelement <2 x i8> poison, i8 %x, i64 0
  %r = shufflevector <2 x i8> %1, <2 x i8> poison, <2 x i32> zeroinitializer
  ret <2 x i8> %r
}

define <3 x i8> @change_insertions_to_shuffle(<3 x i8> %a, <3 x i8> %b) {
  %r = shufflevector <3 x i8> %b, <3 x i8> %a, <3 x i32> <i32 2, i32 4, i32 5>
  ret <3 x i8> %r
}

define <3 x i8> @keep_three_sources(<3 x i8> %a, <2 x i8> %b) {
  %x = extractelement <2 x i8> %b, i64 1
  %r = insertelement <3 x i8> %a, i8 %x, i64 0
  ret <3 x i8> %r
}

define <2 x i8> @change_shuffle_of_shuffle(<4 x i8> %a, <4 x i8> %b) {
  %r = shufflevector <4 x i8> %b, <4 x i8> %a, <2 x i32> <i32 3, i32 4>
  ret <2 x i8> %r
}

define <2 x i8> @change_sum_of_shuffles(<2 x i8> %a, <2 x i8> %b) {
  %1 = add <2 x i8> %a, %b
  %r = shufflevector <2 x i8> %1, <2 x i8> poison, <2 x i32> zeroinitializer
  ret <2 x i8> %r
}

define <2 x i8> @keep_quotient_of_shuffles(<2 x i8> %a, <2 x i8> %b) {
  %x = shufflevector <2 x i8> %a, <2 x i8> poison, <2 x i32> zeroinitializer
  %y = shufflevector <2 x i8> %b, <2 x i8> poison, <2 x i32> zeroinitializer
  %r = udiv <2 x i8> %x, %y
  ret <2 x i8> %r
}

define <2 x i8> @change_full_mask(ptr %p, ptr %q) {
  %r = load <2 x i8>, ptr %p, align 1
  store <2 x i8> %r, ptr %q, align 1
  ret <2 x i8> %r
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x i8> @llvm.masked.load.v2i8.p0(ptr captures(none), <2 x i1>, <2 x i8>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v2i8.p0(<2 x i8>, ptr captures(none), <2 x i1>) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
