define i8 @change_high_bits(i32 %x, i32 %y) {
  %high = shl i32 %x, 8
  %word = add nuw i32 %high, %y
  %byte = trunc i32 %word to i8
  ret i8 %byte
}

define i8 @keep_carry(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %high = lshr i32 %sum, 8
  %byte = trunc i32 %high to i8
  ret i8 %byte
}
