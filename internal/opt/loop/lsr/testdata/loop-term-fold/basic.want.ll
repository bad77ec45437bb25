target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @change_pointer(ptr %a, i64 %n) {
entry:
  %0 = shl i64 %n, 2
  %1 = getelementptr i8, ptr %a, i64 %0
  br label %loop

loop:                                             ; preds = %loop, %entry
  %p = phi ptr [ %a, %entry ], [ %p.next, %loop ]
  store i32 0, ptr %p
  %p.next = getelementptr i8, ptr %p, i64 4
  %more = icmp ne ptr %p.next, %1
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_used(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ %a, %entry ], [ %p.next, %loop ]
  store i64 %i, ptr %p
  %p.next = getelementptr inbounds i8, ptr %p, i64 8
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_wrapping(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %k = phi i8 [ 0, %entry ], [ %k.next, %loop ]
  store volatile i8 %k, ptr %a
  %k.next = add i8 %k, 1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
