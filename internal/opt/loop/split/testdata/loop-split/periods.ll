target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; The dividend may be negative, and the divisor too small.
define i64 @change_rotation(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %sum = add nsw i64 %i, %k
  %at = srem i64 %sum, %len
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; One division serves a whole row.
define i64 @change_row_and_column(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %row = udiv i64 %i, %k
  %column = urem i64 %i, %k
  %at = add i64 %row, %column
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Whether the mask is one of low bits is tested before the loop.
define i64 @change_mask(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = and i64 %i, %k
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The piece takes in the trip on which the cursor wraps.
define i64 @change_cursor(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = phi i64 [ %k, %before ], [ %wrapped, %loop ]
  %on = add i64 %at, 1
  %ends = icmp eq i64 %on, %len
  %wrapped = select i1 %ends, i64 0, i64 %on
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %wrapped, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; It may start past the divisor.
define i64 @change_cursor_by_remainder(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = phi i64 [ %k, %before ], [ %wrapped, %loop ]
  %on = add i64 %at, 1
  %wrapped = urem i64 %on, %len
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %wrapped, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Pieces of three trips gain nothing.
define i64 @keep_short_period(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = urem i64 %i, 3
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Only positive divisors are followed.
define i64 @keep_negative_divisor(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = srem i64 %i, -100
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; These are not the low bits.
define i64 @keep_scattered_mask(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = and i64 %i, 1021
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; No access gains.
define i64 @keep_mask_of_a_value(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %low = and i64 %i, 1023
  %to = getelementptr i64, ptr %b, i64 %i
  store i64 %low, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The divisor must be invariant.
define i64 @keep_moving_divisor(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %by = add i64 %i, 1
  %at = urem i64 %k, %by
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; It follows no line.
define i64 @keep_cursor_that_doubles(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = phi i64 [ %k, %before ], [ %wrapped, %loop ]
  %on = shl i64 %at, 1
  %ends = icmp uge i64 %on, %len
  %wrapped = select i1 %ends, i64 1, i64 %on
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The same address may be in another object.
define i64 @keep_cursor_that_changes_objects(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %p = phi ptr [ %a, %before ], [ %b, %loop ]
  %to = getelementptr i8, ptr %p, i64 %i
  %low = and i64 %i, 1
  %byte = trunc i64 %low to i8
  store i8 %byte, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Memory says when it wraps.
define i64 @keep_cursor_that_reads(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = phi i64 [ %k, %before ], [ %wrapped, %loop ]
  %on = add i64 %at, 1
  %c = load i8, ptr %b
  %ends = icmp eq i8 %c, 0
  %wrapped = select i1 %ends, i64 0, i64 %on
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}
