target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-linux-gnu"

define void @change_chain(ptr %a, ptr %b, i32 noundef %s, i32 %n) {
entry:
  %all = mul i32 %s, 12
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i32 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %lsr.iv1 = phi ptr [ %a, %entry ], [ %lsr.iv.next1, %loop ]
  store i8 0, ptr %lsr.iv1
  %0 = getelementptr i8, ptr %lsr.iv1, i32 %s
  store i8 1, ptr %0
  %1 = getelementptr i8, ptr %0, i32 %s
  store i8 2, ptr %1
  %2 = getelementptr i8, ptr %1, i32 %s
  store i8 3, ptr %2
  %3 = getelementptr i8, ptr %2, i32 %s
  store i8 4, ptr %3
  %4 = getelementptr i8, ptr %3, i32 %s
  store i8 5, ptr %4
  %5 = getelementptr i8, ptr %4, i32 %s
  store i8 6, ptr %5
  %6 = getelementptr i8, ptr %5, i32 %s
  store i8 7, ptr %6
  %7 = getelementptr i8, ptr %6, i32 %s
  store i8 8, ptr %7
  %8 = getelementptr i8, ptr %7, i32 %s
  store i8 9, ptr %8
  %9 = getelementptr i8, ptr %8, i32 %s
  store i8 10, ptr %9
  %10 = getelementptr i8, ptr %9, i32 %s
  store i8 11, ptr %10
  call void @other(ptr %a, ptr %b, i32 %n)
  %lsr.iv.next = add i32 %lsr.iv, -1
  %lsr.iv.next1 = getelementptr i8, ptr %lsr.iv1, i32 %all
  %more = icmp ne i32 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

declare void @other(ptr, ptr, i32)
