target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; A copy costs size.
define i64 @keep_optsize(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) optsize {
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

; The limits would cost more than they save.
define i64 @keep_few_trips(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  %more = icmp ne i64 %next, 3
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

; The call takes most of the time.
define i64 @keep_little_gain(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %is = icmp eq i64 %i, %k
  %flag = zext i1 %is to i64
  call void @fail(i64 %flag)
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

; A hash table is probed once or twice.
define i64 @keep_probing(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %sum = add i64 %i, %k
  %at = urem i64 %sum, %len
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i8 %x, 0
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %loop ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; The division is the least of it.
define i64 @keep_rounds_with_a_call(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = urem i64 %i, %k
  call void @fail(i64 %at)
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

; A pragma forbids it.
define i64 @keep_disabled(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  br i1 %more, label %loop, label %out, !llvm.loop !0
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

; A piece would have no constant count.
define i64 @keep_to_be_unrolled(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  br i1 %more, label %loop, label %out, !llvm.loop !2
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

; No loop is split twice.
define i64 @keep_split_before(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  br i1 %more, label %loop, label %out, !llvm.loop !4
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

; No limit bounds the trips.
define i64 @keep_nothing_changes(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, 0
  %ok = icmp ult i64 %k, %len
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

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.disable_nonforced"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.full"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.split.done"}
