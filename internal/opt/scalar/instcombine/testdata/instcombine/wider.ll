define i8 @change_sum_checked_in_one_more_bit(i8 %x, ptr %overflowed) {
  %wide = zext i8 %x to i9
  %pair = call { i9, i1 } @llvm.sadd.with.overflow.i9(i9 %wide, i9 3)
  %sum = extractvalue { i9, i1 } %pair, 0
  %bit = extractvalue { i9, i1 } %pair, 1
  store i1 %bit, ptr %overflowed
  %narrow = trunc i9 %sum to i8
  ret i8 %narrow
}

define { i9, i1 } @keep_sum_that_may_be_negative(i8 %x, i9 %y) {
  %wide = zext i8 %x to i9
  %pair = call { i9, i1 } @llvm.sadd.with.overflow.i9(i9 %wide, i9 %y)
  ret { i9, i1 } %pair
}

define i128 @change_bits_of_a_double_word(i64 %x) {
  %wide = zext i64 %x to i128
  %shifted = shl i128 %wide, 8
  %tagged = or i128 %shifted, 3
  %masked = and i128 %tagged, 252
  ret i128 %masked
}

define i64 @change_high_half_of_a_pair(i64 %high, i64 %low) {
  %h = zext i64 %high to i128
  %l = zext i64 %low to i128
  %up = shl i128 %h, 64
  %pair = add i128 %up, %l
  %down = lshr i128 %pair, 64
  %r = trunc i128 %down to i64
  ret i64 %r
}

define i1 @change_odd_double_word(i128 %x) {
  %even = shl i128 %x, 70
  %odd = xor i128 %even, 36893488147419103232
  %c = icmp eq i128 %odd, 0
  ret i1 %c
}

; No mask reaches these high bits.
define i256 @keep_bits_past_any_mask(i256 %x) {
  %low = and i256 %x, 340282366920938463463374607431768211455
  ret i256 %low
}

define i256 @change_low_bits_at_any_width(i256 %x) {
  %shifted = shl i256 %x, 100
  %sum = add i256 %shifted, 7
  %masked = and i256 %sum, 1180591620717411303422
  ret i256 %masked
}
