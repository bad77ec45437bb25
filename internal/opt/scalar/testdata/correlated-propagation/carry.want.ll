define i1 @change_carry_fits(i64 %a, i64 %b, i64 %d) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %carry = phi i128 [ 0, %entry ], [ %high, %loop ]
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %z = zext i64 %d to i128
  %product = mul nuw i128 %x, %y
  %sum = add nuw i128 %carry, %product
  %room = xor i128 %sum, -1
  %total = add nuw i128 %sum, %z
  %high = lshr i128 %total, 64
  %next = add nuw nsw i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i1 true
}
