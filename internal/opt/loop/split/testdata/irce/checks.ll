; passes: irce
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; The original loop makes the trip that fails.
define i64 @change_bounds_check(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The loop may never come to the check, so its operands are frozen.
define i64 @change_bounds_that_may_be_poison(ptr %a, ptr %b, i64 noundef %n, i64 %k, i64 %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %skip ]
  %c = load i8, ptr %b
  %wanted = icmp ne i8 %c, 0
  br i1 %wanted, label %check, label %skip
check:
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %to = getelementptr i8, ptr %a, i64 %at
  store i8 1, ptr %to
  br label %skip
skip:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %check ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %skip ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; It must not pass zero either.
define i64 @change_falling_by_three(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ %n, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nsw i64 %i, -3
  %more = icmp sgt i64 %next, 0
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The piece ends where the index would wrap.
define i64 @change_narrow_counter(ptr %a, ptr %b, i64 noundef %n, i32 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %low = trunc i64 %i to i32
  %sum = add i32 %low, %k
  %at = sext i32 %sum to i64
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; A pointer is checked against an end.
define i64 @change_pointer(ptr %a, ptr %b, i64 noundef %n, i64 noundef %len) {
entry:
  %end = getelementptr i8, ptr %a, i64 %len
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %p = getelementptr i16, ptr %a, i64 %i
  %ok = icmp ult ptr %p, %end
  br i1 %ok, label %body, label %fail
body:
  store i16 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The limit takes a division.
define i64 @change_unknown_stride(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = mul i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Overflow checks.
define i64 @change_signed_sum(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %pair = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %i, i64 %k)
  %bad = extractvalue {i64, i1} %pair, 1
  br i1 %bad, label %fail, label %body
body:
  %at = extractvalue {i64, i1} %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The counter is what is taken away.
define i64 @change_difference(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %pair = call {i64, i1} @llvm.ssub.with.overflow.i64(i64 %k, i64 %i)
  %bad = extractvalue {i64, i1} %pair, 1
  br i1 %bad, label %fail, label %body
body:
  %at = extractvalue {i64, i1} %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The factor is not known.
define i64 @change_product(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %pair = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %i, i64 %k)
  %bad = extractvalue {i64, i1} %pair, 1
  br i1 %bad, label %fail, label %body
body:
  %at = extractvalue {i64, i1} %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The last test stays in the piece.
define i64 @change_uncounted(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i8 %x, 0
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The index follows no line.
define i64 @keep_loaded_index(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %p = getelementptr i64, ptr %a, i64 %i
  %at = load i64, ptr %p
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail
body:
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The count is known, but costs more than the loop.
define i64 @keep_digits(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %rest = phi i64 [ %k, %before ], [ %tenth, %body ]
  %tenth = udiv i64 %rest, 10
  %ok = icmp uge i64 %rest, 10
  br i1 %ok, label %body, label %fail
body:
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Nor does a square.
define i64 @keep_square(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %pair = call {i64, i1} @llvm.smul.with.overflow.i64(i64 %i, i64 %i)
  %bad = extractvalue {i64, i1} %pair, 1
  br i1 %bad, label %fail, label %body
body:
  %at = extractvalue {i64, i1} %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
fail:
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1
out:
  %final = phi i64 [ %next, %body ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; This is no check.
define i64 @keep_clamp(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = call i64 @llvm.usub.sat.i64(i64 %i, i64 1)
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
