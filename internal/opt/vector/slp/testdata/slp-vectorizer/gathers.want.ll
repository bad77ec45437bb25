target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @change_one_bundle_in_two_blocks(ptr %out, ptr %l, ptr %r, i32 %x, i1 %c) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  %left.at0 = getelementptr i32, ptr %l, i64 0
  %0 = load <4 x i32>, ptr %left.at0, align 4
  %1 = insertelement <4 x i32> poison, i32 %x, i64 0
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> zeroinitializer
  %3 = add <4 x i32> %0, %2
  br label %join

right:                                            ; preds = %entry
  %right.at0 = getelementptr i32, ptr %r, i64 0
  %4 = load <4 x i32>, ptr %right.at0, align 4
  %5 = insertelement <4 x i32> poison, i32 %x, i64 0
  %6 = shufflevector <4 x i32> %5, <4 x i32> poison, <4 x i32> zeroinitializer
  %7 = xor <4 x i32> %4, %6
  br label %join

join:                                             ; preds = %right, %left
  %8 = phi <4 x i32> [ %3, %left ], [ %7, %right ]
  %to0 = getelementptr i32, ptr %out, i64 0
  store <4 x i32> %8, ptr %to0, align 4
  ret void
}
