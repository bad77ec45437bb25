define i8 @change_sum_checked_in_one_more_bit(i8 %x, ptr %overflowed) {
  %bit = icmp ugt i8 %x, -4
  store i1 %bit, ptr %overflowed
  %narrow = add i8 %x, 3
  ret i8 %narrow
}

define { i9, i1 } @keep_sum_that_may_be_negative(i8 %x, i9 %y) {
  %wide = zext i8 %x to i9
  %pair = call { i9, i1 } @llvm.sadd.with.overflow.i9(i9 %wide, i9 %y)
  ret { i9, i1 } %pair
}

define i128 @change_bits_of_a_double_word(i64 %x) {
  ret i128 0
}

define i64 @change_high_half_of_a_pair(i64 %high, i64 %low) {
  ret i64 %high
}

define i1 @change_odd_double_word(i128 %x) {
  ret i1 false
}

define i256 @keep_bits_past_any_mask(i256 %x) {
  %low = and i256 %x, 340282366920938463463374607431768211455
  ret i256 %low
}

define i256 @change_low_bits_at_any_width(i256 %x) {
  ret i256 6
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i9, i1 } @llvm.sadd.with.overflow.i9(i9, i9) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
