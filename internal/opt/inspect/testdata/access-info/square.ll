; passes: print<access-info>
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; The stride counts the outer loop's trips, so it is not taken to be one.
define void @column(ptr %a, i64 %n, i64 %m) {
entry:
  br label %outer
outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  br label %loop
loop:
  %i = phi i64 [ 0, %outer ], [ %next, %loop ]
  %at = mul nsw i64 %i, %n
  %p = getelementptr inbounds i32, ptr %a, i64 %at
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %m
  br i1 %more, label %loop, label %latch
latch:
  %j.next = add nuw nsw i64 %j, 1
  %again = icmp ne i64 %j.next, %n
  br i1 %again, label %outer, label %exit
exit:
  ret void
}
