; passes: print<demanded-bits>

define i8 @keep_low_byte(i32 %x) {
  %shifted = shl i32 %x, 4
  %odd = or i32 %shifted, 1
  %low = trunc i32 %odd to i8
  ret i8 %low
}
