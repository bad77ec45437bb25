; passes: loop(licm<pieces-only>,loop-split)
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; The length can be loaded ahead once the check before it is gone. Then its own check goes.
define i64 @change_rows(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, ptr noalias %sizes) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %ok = icmp ult i64 %i, %k
  br i1 %ok, label %row, label %fail
row:
  %len = load i64, ptr %sizes
  %fits = icmp ult i64 %i, %len
  br i1 %fits, label %body, label %short
short:
  ret i64 -2
body:
  %at = add i64 %i, 0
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
