define i8 @change_range_of_argument(i16 %x) {
  %swapped = call i16 @llvm.bswap.i16(i16 %x)
  %high = lshr i16 %swapped, 8
  %byte = trunc i16 %high to i8
  ret i8 %byte
}

define i8 @change_flags_on_the_way(i16 %x) {
  %sum = add i16 %x, 256
  %byte = trunc i16 %sum to i8
  ret i8 %byte
}

define i16 @keep_mask_that_is_read(i16 %x) {
  %low = and i16 %x, 4095
  %swapped = call i16 @llvm.bswap.i16(i16 range(i16 0, 4096) %low)
  ret i16 %swapped
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.bswap.i16(i16) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
