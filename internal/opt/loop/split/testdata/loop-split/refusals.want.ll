target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; Function Attrs: optsize
define i64 @keep_optsize(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) #0 {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_few_trips(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 3
  br i1 %more, label %loop, label %out

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_little_gain(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %is = icmp eq i64 %i, %k
  %flag = zext i1 %is to i64
  call void @fail(i64 %flag)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_probing(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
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

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_rounds_with_a_call(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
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

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_disabled(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out, !llvm.loop !0

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_to_be_unrolled(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out, !llvm.loop !2

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_split_before(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out, !llvm.loop !4

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_nothing_changes(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, 0
  %ok = icmp ult i64 %k, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i8 %x, 0
  br i1 %more, label %loop, label %out

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

attributes #0 = { optsize }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.disable_nonforced"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.full"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.split.done"}
