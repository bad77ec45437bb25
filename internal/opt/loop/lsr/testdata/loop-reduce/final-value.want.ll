target datalayout = "e-i64:64-n8:16:32:64"
target triple = "x86_64-pc-linux-gnu"

define i64 @change_poison_step(ptr %a, i64 %step, i64 noundef %n) {
entry:
  %0 = freeze i64 %step
  %1 = shl i64 %n, 2
  %2 = getelementptr i8, ptr %a, i64 %1
  %3 = sub i64 0, %n
  %4 = add i64 %n, -1
  %5 = mul i64 %4, %0
  %x.lcssa = add i64 %5, 5
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %3, %entry ], [ %lsr.iv.next, %loop ]
  %6 = shl i64 %lsr.iv, 2
  %7 = getelementptr i8, ptr %2, i64 %6
  store i32 0, ptr %7
  %lsr.iv.next = add i64 %lsr.iv, 1
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i64 %x.lcssa
}
