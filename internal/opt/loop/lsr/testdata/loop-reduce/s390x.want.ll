target datalayout = "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64"
target triple = "s390x-linux-gnu"

define void @copy(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = shl i64 %n, 2
  %1 = getelementptr i8, ptr %a, i64 %0
  %2 = mul i64 %n, -4
  %3 = getelementptr i8, ptr %b, i64 %0
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %2, %entry ], [ %lsr.iv.next, %loop ]
  %4 = getelementptr i8, ptr %1, i64 %lsr.iv
  %x = load i32, ptr %4
  %5 = getelementptr i8, ptr %3, i64 %lsr.iv
  store i32 %x, ptr %5
  %lsr.iv.next = add i64 %lsr.iv, 4
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_stride(ptr %a, i64 %stride, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %lsr.iv1 = phi ptr [ %a, %entry ], [ %lsr.iv.next1, %loop ]
  store i8 0, ptr %lsr.iv1
  %lsr.iv.next = add i64 %lsr.iv, -1
  %lsr.iv.next1 = getelementptr i8, ptr %lsr.iv1, i64 %stride
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
