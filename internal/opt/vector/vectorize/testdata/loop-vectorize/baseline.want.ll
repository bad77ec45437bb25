target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @keep_sum_of_a_field(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %t = phi i32 [ 0, %entry ], [ %sum, %loop ]
  %at = getelementptr inbounds [10 x i32], ptr %a, i64 %i, i64 2
  %x = load i32, ptr %at
  %sum = add i32 %t, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %total = phi i32 [ %sum, %loop ]
  ret i32 %total
}

define void @keep_bytes_from_a_table(ptr noalias %out, ptr %a, ptr %b, ptr %table, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %x.at
  %index = zext i8 %x to i64
  %y.at = getelementptr inbounds i8, ptr %table, i64 %index
  %y = load i8, ptr %y.at
  %z.at = getelementptr inbounds i8, ptr %b, i64 %i
  %z = load i8, ptr %z.at
  %r = xor i8 %y, %z
  %out.at = getelementptr inbounds i8, ptr %out, i64 %i
  store i8 %r, ptr %out.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define i64 @keep_signed_long_products(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %t = phi i64 [ 0, %entry ], [ %sum, %loop ]
  %x.at = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %x.at
  %y.at = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %y.at
  %wx = sext i32 %x to i64
  %wy = sext i32 %y to i64
  %product = mul nsw i64 %wx, %wy
  %sum = add i64 %t, %product
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %total = phi i64 [ %sum, %loop ]
  ret i64 %total
}

define void @keep_signed_long_shifts(ptr noalias %out, ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x.at = getelementptr inbounds i64, ptr %a, i64 %i
  %x = load i64, ptr %x.at
  %y.at = getelementptr inbounds i64, ptr %b, i64 %i
  %y = load i64, ptr %y.at
  %r = ashr i64 %x, %y
  %out.at = getelementptr inbounds i64, ptr %out, i64 %i
  store i64 %r, ptr %out.at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}
; @keep_sum_of_a_field, loop %loop: loop-vectorize: vectors would gain too little: 4 trips are estimated to cost 10 in vectors, where less than 8 would pay, and the dearest part is %x
; @keep_bytes_from_a_table, loop %loop: loop-vectorize: vectors would gain too little: 16 trips are estimated to cost 84 in vectors, where less than 80 would pay, and the dearest part is %y
; @keep_signed_long_products, loop %loop: loop-vectorize: vectors would gain too little: 2 trips are estimated to cost 19 in vectors, where less than 12 would pay, and the dearest part is %product
; @keep_signed_long_shifts, loop %loop: loop-vectorize: vectors would gain too little: 2 trips are estimated to cost 19 in vectors, where less than 12 would pay, and the dearest part is %r
