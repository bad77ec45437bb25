; The first trip overflows, so no trip keeps the flag.
define i8 @change_first_trip_overflows(i1 %again) {
entry:
  br label %loop
loop:
  %x = phi i8 [ 100, %entry ], [ %next, %loop ]
  %next = add nsw i8 %x, %x
  br i1 %again, label %loop, label %done
done:
  ret i8 %next
}
