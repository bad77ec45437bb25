define i32 @change_generator(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  %seed = phi i32 [ 42, %entry ], [ %next, %loop ]
  %scaled = mul i32 %seed, 1103515245
  %sum = add i32 %scaled, %i
  %next = and i32 %sum, 2147483647
  %i.next = add nuw nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %loop, label %done

done:                                             ; preds = %loop
  %after = sub nsw i32 %next, 1
  ret i32 %after
}

define i32 @change_shift_and_add(i32 %c) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %h = phi i32 [ 5381, %entry ], [ %next, %loop ]
  %high = shl i32 %h, 5
  %both = add i32 %high, %h
  %next = add i32 %both, %c
  %more = icmp sgt i32 %next, 0
  br i1 %more, label %loop, label %done

done:                                             ; preds = %loop
  ret i32 %next
}

define i32 @keep_digits_and_rows(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %x = phi i32 [ 1, %entry ], [ %next, %loop ]
  %next = mul nsw i32 %x, 16
  %row = mul nsw i32 %x, 1000
  %more = icmp slt i32 %row, %n
  br i1 %more, label %loop, label %done

done:                                             ; preds = %loop
  ret i32 %next
}
