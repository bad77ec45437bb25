; flags: -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -pass-remarks
; Lane by lane the column gains next to nothing, so the bet that it is the only one is taken instead.

define void @change_centred(ptr %a, ptr %mean, i64 %rows, i64 %columns) {
entry:
  br label %outer
outer:
  %j = phi i64 [ 0, %entry ], [ %j.next, %after ]
  %top = getelementptr inbounds double, ptr %a, i64 %j
  %mean.at = getelementptr inbounds double, ptr %mean, i64 %j
  br label %loop
loop:
  %i = phi i64 [ 0, %outer ], [ %next, %loop ]
  %row = mul nuw nsw i64 %i, %columns
  %at = getelementptr inbounds double, ptr %top, i64 %row
  %m = load double, ptr %mean.at
  %x = load double, ptr %at
  %y = fsub double %x, %m
  store double %y, ptr %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %rows
  br i1 %more, label %loop, label %after
after:
  %j.next = add nuw nsw i64 %j, 1
  %again = icmp ne i64 %j.next, %columns
  br i1 %again, label %outer, label %exit
exit:
  ret void
}
