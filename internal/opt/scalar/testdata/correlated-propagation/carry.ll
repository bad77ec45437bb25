; A word times a word, plus the carry, leaves room for one more word.
define i1 @change_carry_fits(i64 %a, i64 %b, i64 %d) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %carry = phi i128 [ 0, %entry ], [ %high, %loop ]
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %z = zext i64 %d to i128
  %product = mul i128 %x, %y
  %sum = add i128 %carry, %product
  %room = xor i128 %sum, -1
  %fits = icmp uge i128 %room, %z
  %total = add i128 %sum, %z
  %high = lshr i128 %total, 64
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret i1 %fits
}
