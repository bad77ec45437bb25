target triple = "x86_64-unknown-linux-gnu"

define i8 @change_lane_of_shuffle(<2 x i8> %a, <2 x i8> %b) {
  %s = shufflevector <2 x i8> %a, <2 x i8> %b, <2 x i32> <i32 3, i32 0>
  %r = extractelement <2 x i8> %s, i32 0
  ret i8 %r
}

define i8 @change_lane_of_sum(<2 x i8> %a) {
  %s = add <2 x i8> %a, <i8 1, i8 2>
  %r = extractelement <2 x i8> %s, i64 1
  ret i8 %r
}

define i1 @change_lane_of_comparison(<2 x i8> %a) {
  %s = icmp ult <2 x i8> %a, <i8 5, i8 9>
  %r = extractelement <2 x i1> %s, i64 1
  ret i1 %r
}

define <2 x i8> @change_insertions_to_splat(i8 %x) {
  %a = insertelement <2 x i8> poison, i8 %x, i64 0
  %r = insertelement <2 x i8> %a, i8 %x, i64 1
  ret <2 x i8> %r
}

define <3 x i8> @change_insertions_to_shuffle(<3 x i8> %a, <3 x i8> %b) {
  %x = extractelement <3 x i8> %b, i64 2
  %r = insertelement <3 x i8> %a, i8 %x, i64 0
  ret <3 x i8> %r
}

define <3 x i8> @keep_three_sources(<3 x i8> %a, <2 x i8> %b) {
  %x = extractelement <2 x i8> %b, i64 1
  %r = insertelement <3 x i8> %a, i8 %x, i64 0
  ret <3 x i8> %r
}

define <2 x i8> @change_shuffle_of_shuffle(<4 x i8> %a, <4 x i8> %b) {
  %s = shufflevector <4 x i8> %a, <4 x i8> %b, <4 x i32> <i32 0, i32 5, i32 poison, i32 7>
  %r = shufflevector <4 x i8> %s, <4 x i8> poison, <2 x i32> <i32 3, i32 0>
  ret <2 x i8> %r
}

define <2 x i8> @change_sum_of_shuffles(<2 x i8> %a, <2 x i8> %b) {
  %x = shufflevector <2 x i8> %a, <2 x i8> poison, <2 x i32> zeroinitializer
  %y = shufflevector <2 x i8> %b, <2 x i8> poison, <2 x i32> zeroinitializer
  %r = add <2 x i8> %x, %y
  ret <2 x i8> %r
}

define <2 x i8> @keep_quotient_of_shuffles(<2 x i8> %a, <2 x i8> %b) {
  %x = shufflevector <2 x i8> %a, <2 x i8> poison, <2 x i32> zeroinitializer
  %y = shufflevector <2 x i8> %b, <2 x i8> poison, <2 x i32> zeroinitializer
  %r = udiv <2 x i8> %x, %y
  ret <2 x i8> %r
}

define <2 x i8> @change_full_mask(ptr %p, ptr %q) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> splat (i1 true), <2 x i8> poison)
  call void @llvm.masked.store.v2i8.p0(<2 x i8> %r, ptr %q, <2 x i1> splat (i1 true))
  ret <2 x i8> %r
}
