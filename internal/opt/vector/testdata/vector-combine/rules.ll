target triple = "x86_64-linux-gnu"


define i32 @change_extracts(<4 x i32> %a, <4 x i32> %b) {
  %x = extractelement <4 x i32> %a, i64 1
  %y = extractelement <4 x i32> %b, i64 1
  %r = add i32 %x, %y
  ret i32 %r
}

define i32 @keep_division(<4 x i32> %a, <4 x i32> %b) {
  %x = extractelement <4 x i32> %a, i64 1
  %y = extractelement <4 x i32> %b, i64 1
  %r = udiv i32 %x, %y
  ret i32 %r
}

define <2 x i32> @change_one_lane(i32 %x) {
  %v = insertelement <2 x i32> <i32 1, i32 2>, i32 %x, i64 1
  %r = mul <2 x i32> %v, <i32 3, i32 5>
  ret <2 x i32> %r
}

define <4 x i32> @change_lane_move(<4 x i32> %a, <4 x i32> %b) {
  %x = extractelement <4 x i32> %b, i64 3
  %r = insertelement <4 x i32> %a, i32 %x, i64 1
  ret <4 x i32> %r
}

define <4 x i32> @change_shuffle_first(<2 x i32> %a, <2 x i32> %b) {
  %x = xor <2 x i32> %a, <i32 1, i32 2>
  %y = xor <2 x i32> %b, <i32 3, i32 4>
  %r = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i32> %r
}

define i32 @change_shuffles(<4 x i32> %a) {
  %x = shufflevector <4 x i32> %a, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %y = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %y)
  ret i32 %r
}

define i32 @change_load(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 4
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}

define i32 @keep_overwritten(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %p, align 4
  store i32 0, ptr %q
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}

define <4 x i32> @change_widened(ptr dereferenceable(16) %p) {
  %x = load i32, ptr %p
  %r = insertelement <4 x i32> poison, i32 %x, i64 0
  ret <4 x i32> %r
}

define void @change_store(ptr %p, i32 %x) {
  %v = load <4 x i32>, ptr %p, align 4
  %w = insertelement <4 x i32> %v, i32 %x, i64 2
  store <4 x i32> %w, ptr %p, align 4
  ret void
}
