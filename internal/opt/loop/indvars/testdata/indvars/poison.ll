target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; Poison in %b only makes the result poison. It is part of the exponent, on which the new loop branches, so that is frozen.
define i64 @change_exponent_is_frozen(i64 noundef %n, i64 %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %x = phi i64 [ 1, %entry ], [ %y, %loop ]
  %early = icmp ult i64 %i, %b
  %times = mul i64 %x, 3
  %y = select i1 %early, i64 %times, i64 %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i64 [ %y, %loop ]
  ret i64 %last
}
