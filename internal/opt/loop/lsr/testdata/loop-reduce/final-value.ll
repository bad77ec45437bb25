target datalayout = "e-i64:64-n8:16:32:64"
target triple = "x86_64-pc-linux-gnu"

; After one trip %x is still its start, even if the step is poison.
define i64 @change_poison_step(ptr %a, i64 %step, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi i64 [ 5, %entry ], [ %x.next, %loop ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 0, ptr %at
  %x.next = add i64 %x, %step
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %x
}
