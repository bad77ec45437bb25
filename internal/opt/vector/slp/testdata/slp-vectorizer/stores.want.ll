target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_adjacent(ptr noalias %a, ptr noalias %b) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %1 = load <4 x i32>, ptr %p0, align 4
  %2 = add nsw <4 x i32> %1, <i32 0, i32 1, i32 2, i32 3>
  store <4 x i32> %2, ptr %q0, align 4
  ret void
}

define void @change_reversed_alternating(ptr noalias %a, ptr noalias %b) {
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  %p3 = getelementptr inbounds i32, ptr %a, i64 0
  %1 = load <4 x i32>, ptr %p3, align 4
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %3 = add <4 x i32> %2, splat (i32 9)
  %4 = sub <4 x i32> %2, splat (i32 9)
  %5 = shufflevector <4 x i32> %3, <4 x i32> %4, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  store <4 x i32> %5, ptr %q0, align 4
  ret void
}

define void @keep_may_overlap(ptr %a, ptr %b) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %x0 = load i32, ptr %p0
  %y0 = add i32 %x0, 0
  %q0 = getelementptr inbounds i32, ptr %b, i64 0
  store i32 %y0, ptr %q0
  %p1 = getelementptr inbounds i32, ptr %a, i64 1
  %x1 = load i32, ptr %p1
  %y1 = add i32 %x1, 1
  %q1 = getelementptr inbounds i32, ptr %b, i64 1
  store i32 %y1, ptr %q1
  %p2 = getelementptr inbounds i32, ptr %a, i64 2
  %x2 = load i32, ptr %p2
  %y2 = add i32 %x2, 2
  %q2 = getelementptr inbounds i32, ptr %b, i64 2
  store i32 %y2, ptr %q2
  %p3 = getelementptr inbounds i32, ptr %a, i64 3
  %x3 = load i32, ptr %p3
  %y3 = add i32 %x3, 3
  %q3 = getelementptr inbounds i32, ptr %b, i64 3
  store i32 %y3, ptr %q3
  ret void
}
; @change_adjacent: slp-vectorizer: packed 4 lanes, in a tree of 4 bundles
; @change_reversed_alternating: slp-vectorizer: packed 4 lanes, in a tree of 5 bundles
; @keep_may_overlap: slp-vectorizer: %x1, which may touch the same memory, stands between the store to %q0 and its neighbours
; @keep_may_overlap: slp-vectorizer: %x1, which may touch the same memory, stands between the store to %q0 and its neighbours
; @keep_may_overlap: slp-vectorizer: %x2, which may touch the same memory, stands between the store to %q1 and its neighbours
; @keep_may_overlap: slp-vectorizer: %x3, which may touch the same memory, stands between the store to %q2 and its neighbours
