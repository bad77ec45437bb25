target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define i8 @keep_result(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %s = phi i8 [ 0, %entry ], [ %s.next, %loop ]
  %next = add i8 %i, 1
  %s.next = xor i8 %s, %i
  %stay = icmp ne i8 %next, %n
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i8 [ %s.next, %loop ]
  ret i8 %r
}
