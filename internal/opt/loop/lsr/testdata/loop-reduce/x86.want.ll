target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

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

define void @change_copy(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = shl i64 %n, 2
  %1 = getelementptr i8, ptr %a, i64 %0
  %2 = sub i64 0, %n
  %3 = getelementptr i8, ptr %b, i64 %0
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %2, %entry ], [ %lsr.iv.next, %loop ]
  %4 = shl i64 %lsr.iv, 2
  %5 = getelementptr i8, ptr %1, i64 %4
  %x = load i32, ptr %5
  %6 = shl i64 %lsr.iv, 2
  %7 = getelementptr i8, ptr %3, i64 %6
  store i32 %x, ptr %7
  %lsr.iv.next = add i64 %lsr.iv, 1
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_fields(ptr %a, i64 %n) {
entry:
  %0 = mul i64 %n, 12
  %1 = getelementptr i8, ptr %a, i64 %0
  %2 = mul i64 %n, -12
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %2, %entry ], [ %lsr.iv.next, %loop ]
  %3 = getelementptr i8, ptr %1, i64 %lsr.iv
  %x = load i32, ptr %3
  %4 = getelementptr i8, ptr %3, i64 8
  store i32 %x, ptr %4
  %lsr.iv.next = add i64 %lsr.iv, 12
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_twin(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %0 = trunc i64 %i to i32
  store volatile i32 %0, ptr %a
  store volatile i64 %i, ptr %a
  %lsr.iv.next = add i64 %lsr.iv, -1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define i64 @change_final(ptr %a, i64 %n) {
entry:
  %0 = mul i64 %n, 7
  %last = add i64 %0, 5
  br label %loop

loop:                                             ; preds = %loop, %entry
  %lsr.iv = phi i64 [ %n, %entry ], [ %lsr.iv.next, %loop ]
  store volatile i8 0, ptr %a
  %lsr.iv.next = add i64 %lsr.iv, -1
  %more = icmp ne i64 %lsr.iv.next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i64 %last
}

define void @keep_tight(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  %next = add i64 %i, -1
  %more = icmp ne i64 %next, 0
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_list(ptr %a) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %p = phi ptr [ %a, %entry ], [ %q, %loop ]
  %q = load ptr, ptr %p
  %more = icmp ne ptr %q, null
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
