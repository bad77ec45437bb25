; The first load must not sink past the stores, which it reaches only round the loop.
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @delay(ptr %in, ptr %out, i32 %n) {
entry:
  %in1 = getelementptr i8, ptr %in, i64 8
  %out1 = getelementptr i8, ptr %out, i64 8
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi double [ 1.0, %entry ], [ %a, %loop ]
  %y = phi double [ 2.0, %entry ], [ %b, %loop ]
  %a = load double, ptr %in
  store double %x, ptr %out
  store double %y, ptr %out1
  %b = load double, ptr %in1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
