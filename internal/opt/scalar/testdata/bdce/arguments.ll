; Without the mask the argument leaves its range, which would make all of the result poison.
define i8 @change_range_of_argument(i16 %x) {
  %low = and i16 %x, 4095
  %swapped = call i16 @llvm.bswap.i16(i16 range(i16 0, 4096) %low)
  %high = lshr i16 %swapped, 8
  %byte = trunc i16 %high to i8
  ret i8 %byte
}

define i8 @change_flags_on_the_way(i16 %x) {
  %low = and i16 %x, 255
  %sum = add nuw nsw i16 %low, 256
  %byte = trunc i16 %sum to i8
  ret i8 %byte
}

define i16 @keep_mask_that_is_read(i16 %x) {
  %low = and i16 %x, 4095
  %swapped = call i16 @llvm.bswap.i16(i16 range(i16 0, 4096) %low)
  ret i16 %swapped
}
