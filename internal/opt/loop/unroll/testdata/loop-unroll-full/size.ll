target triple = "x86_64-pc-linux-gnu"

; Three stores are smaller than the loop.
define void @change_shrinks(ptr %a) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %square = mul i64 %i, %i
  %odd = or i64 %square, 1
  %to = getelementptr i64, ptr %a, i64 %i
  store i64 %odd, ptr %to
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Twelve are not.
define void @keep_grows(ptr %a) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %square = mul i64 %i, %i
  %odd = or i64 %square, 1
  %to = getelementptr i64, ptr %a, i64 %i
  store i64 %odd, ptr %to
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 12
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
