; passes: loop-split<O2>
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; One small copy is allowed.
define i64 @change_small(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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

; A loop that will not be vectorised is not copied.
define i64 @keep_call(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  call void @fail(i64 %i)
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

; Nor is a division added.
define i64 @keep_unknown_stride(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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

; Rounds are allowed where they save a division.
define i64 @change_remainder(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = urem i64 %i, %k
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

; Elsewhere they are too large.
define i64 @keep_rounds(ptr %a, ptr %b, i64 noundef %n) {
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

; Nor is a large loop copied.
define i64 @keep_large(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  %h0 = add i64 %i, %k
  %h1 = xor i64 %h0, %len
  %h2 = mul i64 %h1, %len
  %h3 = xor i64 %h2, %len
  %h4 = mul i64 %h3, %len
  %h5 = xor i64 %h4, %len
  %h6 = mul i64 %h5, %len
  %h7 = xor i64 %h6, %len
  %h8 = mul i64 %h7, %len
  %h9 = xor i64 %h8, %len
  %h10 = mul i64 %h9, %len
  %h11 = xor i64 %h10, %len
  %h12 = mul i64 %h11, %len
  %h13 = xor i64 %h12, %len
  %h14 = mul i64 %h13, %len
  %h15 = xor i64 %h14, %len
  %h16 = mul i64 %h15, %len
  %h17 = xor i64 %h16, %len
  %h18 = mul i64 %h17, %len
  %h19 = xor i64 %h18, %len
  %h20 = mul i64 %h19, %len
  %h21 = xor i64 %h20, %len
  %h22 = mul i64 %h21, %len
  %h23 = xor i64 %h22, %len
  %h24 = mul i64 %h23, %len
  %h25 = xor i64 %h24, %len
  %h26 = mul i64 %h25, %len
  %h27 = xor i64 %h26, %len
  %h28 = mul i64 %h27, %len
  %h29 = xor i64 %h28, %len
  %h30 = mul i64 %h29, %len
  %h31 = xor i64 %h30, %len
  %h32 = mul i64 %h31, %len
  %h33 = xor i64 %h32, %len
  %h34 = mul i64 %h33, %len
  %h35 = xor i64 %h34, %len
  %h36 = mul i64 %h35, %len
  %h37 = xor i64 %h36, %len
  %h38 = mul i64 %h37, %len
  %h39 = xor i64 %h38, %len
  %h40 = mul i64 %h39, %len
  %h41 = xor i64 %h40, %len
  %h42 = mul i64 %h41, %len
  %h43 = xor i64 %h42, %len
  %h44 = mul i64 %h43, %len
  store i64 %h44, ptr %b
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
