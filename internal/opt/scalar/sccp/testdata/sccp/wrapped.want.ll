define i8 @change_first_trip_overflows(i1 %again) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %x = phi i8 [ 100, %entry ], [ %next, %loop ]
  %next = add i8 %x, %x
  br i1 %again, label %loop, label %done

done:                                             ; preds = %loop
  ret i8 %next
}
