target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_extracts(<4 x i32> %a, <4 x i32> %b) {
  %1 = add <4 x i32> %a, %b
  %r = extractelement <4 x i32> %1, i64 1
  ret i32 %r
}

define i32 @keep_division(<4 x i32> %a, <4 x i32> %b) {
  %x = extractelement <4 x i32> %a, i64 1
  %y = extractelement <4 x i32> %b, i64 1
  %r = udiv i32 %x, %y
  ret i32 %r
}

define <2 x i32> @change_one_lane(i32 %x) {
  %1 = mul i32 %x, 5
  %r = insertelement <2 x i32> <i32 3, i32 10>, i32 %1, i64 1
  ret <2 x i32> %r
}

define <4 x i32> @change_lane_move(<4 x i32> %a, <4 x i32> %b) {
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 7, i32 2, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @change_shuffle_first(<2 x i32> %a, <2 x i32> %b) {
  %1 = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %r = xor <4 x i32> %1, <i32 1, i32 3, i32 2, i32 4>
  ret <4 x i32> %r
}

define i32 @change_shuffles(<4 x i32> %a) {
  %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %a)
  ret i32 %r
}

define i32 @change_load(ptr %p) {
  %1 = getelementptr inbounds i32, ptr %p, i64 2
  %r = load i32, ptr %1, align 4
  ret i32 %r
}

define i32 @keep_overwritten(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %p, align 4
  store i32 0, ptr %q
  %r = extractelement <4 x i32> %v, i64 2
  ret i32 %r
}

define <4 x i32> @change_widened(ptr dereferenceable(16) %p) {
  %1 = load <4 x i32>, ptr %p, align 4
  %r = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x i32> %r
}

define void @change_store(ptr %p, i32 %x) {
  %1 = getelementptr inbounds i32, ptr %p, i64 2
  store i32 %x, ptr %1, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
