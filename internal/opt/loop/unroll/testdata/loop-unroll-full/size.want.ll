target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: optsize
define void @change_shrinks(ptr %a) #0 {
entry:
  store i64 1, ptr %a
  %to = getelementptr i64, ptr %a, i64 1
  store i64 1, ptr %to
  %to1 = getelementptr i64, ptr %a, i64 2
  store i64 5, ptr %to1
  ret void
}

; Function Attrs: optsize
define void @keep_grows(ptr %a) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %square = mul i64 %i, %i
  %odd = or i64 %square, 1
  %to = getelementptr i64, ptr %a, i64 %i
  store i64 %odd, ptr %to
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, 12
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

attributes #0 = { optsize }
