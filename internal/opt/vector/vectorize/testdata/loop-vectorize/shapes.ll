; flags: -pass-remarks
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_with_a_narrower_loop_for_the_rest(ptr %a, i64 %n, i1 %up) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %p
  %y = add i8 %x, 3
  %z = select i1 %up, i8 %y, i8 %x
  store i8 %z, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i8 @change_with_a_constant_rest(ptr %a) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i8 [ 1, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %p
  %r = xor i8 %acc, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 45
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i32 @keep_rows_for_the_straight_line_vectoriser(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 0, %entry ], [ %s3, %loop ]
  %row = getelementptr inbounds [64 x i8], ptr %a, i64 %i
  %p0 = getelementptr inbounds i8, ptr %row, i64 0
  %x0 = load i8, ptr %p0
  %w0 = zext i8 %x0 to i32
  %m0 = mul i32 %w0, %w0
  %s0 = add i32 %m0, %acc
  %p1 = getelementptr inbounds i8, ptr %row, i64 1
  %x1 = load i8, ptr %p1
  %w1 = zext i8 %x1 to i32
  %m1 = mul i32 %w1, %w1
  %s1 = add i32 %m1, %s0
  %p2 = getelementptr inbounds i8, ptr %row, i64 2
  %x2 = load i8, ptr %p2
  %w2 = zext i8 %x2 to i32
  %m2 = mul i32 %w2, %w2
  %s2 = add i32 %m2, %s1
  %p3 = getelementptr inbounds i8, ptr %row, i64 3
  %x3 = load i8, ptr %p3
  %w3 = zext i8 %x3 to i32
  %m3 = mul i32 %w3, %w3
  %s3 = add i32 %m3, %s2
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %s3, %loop ]
  ret i32 %result
}
