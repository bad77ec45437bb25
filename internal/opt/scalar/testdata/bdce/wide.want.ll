define i64 @change_unread_high_half(i128 %x, i128 %y, ptr %p) {
  %high = shl i128 0, 100
  %word = or i128 %high, %y
  %low = trunc i128 %word to i64
  store i64 %low, ptr %p
  %down = lshr i128 %word, 36
  %middle = trunc i128 %down to i64
  ret i64 %middle
}

define i64 @keep_one_read_bit(i128 %x, i128 %y) {
  %high = shl i128 %x, 100
  %word = or i128 %high, %y
  %down = lshr i128 %word, 37
  %middle = trunc i128 %down to i64
  ret i64 %middle
}
