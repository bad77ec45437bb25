target datalayout = "e-m:e-Fn32-i64:64-i128:128-n32:64"
target triple = "powerpc64le-linux-gnu"

define void @copy(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = getelementptr i8, ptr %a, i64 -4
  %1 = getelementptr i8, ptr %b, i64 -4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %lsr.iv1 = phi ptr [ %1, %entry ], [ %lsr.iv.next1, %loop ]
  %lsr.iv2 = phi ptr [ %0, %entry ], [ %lsr.iv.next2, %loop ]
  %2 = getelementptr i8, ptr %lsr.iv2, i64 4
  %x = load i32, ptr %2
  %3 = getelementptr i8, ptr %lsr.iv1, i64 4
  store i32 %x, ptr %3
  %lsr.iv.next = add i64 %lsr.iv, -1
  %lsr.iv.next1 = getelementptr i8, ptr %lsr.iv1, i64 4
  %lsr.iv.next2 = getelementptr i8, ptr %lsr.iv2, i64 4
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
