target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @change_freeze_used_early(ptr %p, i64 %x, i64 %y) {
  %1 = insertelement <2 x i64> poison, i64 %x, i64 0
  %2 = insertelement <2 x i64> %1, i64 %y, i64 1
  %3 = freeze <2 x i64> %2
  %4 = extractelement <2 x i64> %3, i64 0
  call void @use(i64 %4)
  store <2 x i64> %3, ptr %p, align 8
  ret void
}

declare void @use(i64)
