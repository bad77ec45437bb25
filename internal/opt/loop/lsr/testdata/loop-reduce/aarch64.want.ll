target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-linux-gnu"

define void @copy(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %lsr.iv1 = phi ptr [ %b, %entry ], [ %lsr.iv.next1, %loop ]
  %lsr.iv2 = phi ptr [ %a, %entry ], [ %lsr.iv.next2, %loop ]
  %x = load i32, ptr %lsr.iv2
  store i32 %x, ptr %lsr.iv1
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
