target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @wrapping(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %k = phi i8 [ 0, %entry ], [ %k.next, %loop ]
  store volatile i8 %k, ptr %a
  %lsr.iv.next = add i64 %lsr.iv, -1
  %k.next = add i8 %k, 64
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @poison(ptr noundef %a, i64 %k0, i1 noundef %c, i64 noundef %n) {
entry:
  %0 = freeze i64 %k0
  %1 = mul i64 %0, -8
  %2 = getelementptr i8, ptr %a, i64 %1
  br label %loop

loop:                                             ; preds = %latch, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %latch ]
  %lsr.iv1 = phi i64 [ %0, %entry ], [ %lsr.iv.next1, %latch ]
  br i1 %c, label %rare, label %latch

rare:                                             ; preds = %loop
  store volatile i64 %lsr.iv1, ptr %a
  br label %latch

latch:                                            ; preds = %rare, %loop
  %3 = shl i64 %lsr.iv1, 3
  %4 = getelementptr i8, ptr %2, i64 %3
  store i64 0, ptr %4
  %lsr.iv.next = add i64 %lsr.iv, -1
  %lsr.iv.next1 = add i64 %lsr.iv1, 1
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_most_negative_step(i64 %n, ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 10, %entry ], [ %next, %loop ]
  %next = add i64 %i, -9223372036854775808
  %above = icmp sgt i64 %next, %n
  store volatile i1 %above, ptr %p
  br label %loop
}
