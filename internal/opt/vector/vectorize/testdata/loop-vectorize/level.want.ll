target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @keep_running_total(ptr %a, ptr noalias %b, i64 %n, i32 %start) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %new, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %new = add i32 %h, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %new, ptr %q
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %new, %loop ]
  ret i32 %result
}

attributes #0 = { "target-features"="+avx2" }
; @keep_running_total, loop %loop: loop-vectorize: at this level it would take too much code in vectors, with a running total
