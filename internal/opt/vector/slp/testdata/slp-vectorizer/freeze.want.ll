target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @keep_freeze_used_early(ptr %p, i64 %x, i64 %y) {
  %a = freeze i64 %x
  call void @use(i64 %a)
  %b = freeze i64 %y
  store i64 %a, ptr %p
  %q = getelementptr i64, ptr %p, i64 1
  store i64 %b, ptr %q
  ret void
}

declare void @use(i64)
