define i8 @change_byte(i8 %x) {
  %x1 = call i8 @llvm.bitreverse.i8(i8 %x)
  ret i8 %x1
}

define i32 @change_ends_in_a_swap(i32 %x) {
  %r = call i32 @llvm.bitreverse.i32(i32 %x)
  ret i32 %r
}

define i8 @change_ends_in_a_rotation(i8 %x) {
  %r = call i8 @llvm.bitreverse.i8(i8 %x)
  ret i8 %r
}

define i32 @change_byte_of_a_word(i32 %word) {
  %1 = lshr i32 %word, 9
  %2 = trunc i32 %1 to i8
  %3 = call i8 @llvm.bitreverse.i8(i8 %2)
  %x1 = zext i8 %3 to i32
  ret i32 %x1
}

define i8 @a_rung_short(i8 %x) {
  %x4 = call i8 @llvm.fshl.i8(i8 %x, i8 %x, i8 4)
  %1 = shl i8 %x4, 1
  %up1 = and i8 %1, -86
  %down1 = lshr i8 %x4, 1
  %high1 = and i8 %down1, 85
  %x1 = or disjoint i8 %up1, %high1
  ret i8 %x1
}

define i8 @too_few_bits(i8 %x) {
  %1 = shl i8 %x, 2
  %up2 = and i8 %1, 12
  %down2 = lshr i8 %x, 2
  %high2 = and i8 %down2, 3
  %x2 = or disjoint i8 %up2, %high2
  %2 = shl nuw nsw i8 %x2, 1
  %up1 = and i8 %2, 10
  %down1 = lshr i8 %x2, 1
  %high1 = and i8 %down1, 5
  %x1 = or disjoint i8 %up1, %high1
  ret i8 %x1
}

define i8 @change_bit_by_bit(i8 %x) {
  %r7 = call i8 @llvm.bitreverse.i8(i8 %x)
  ret i8 %r7
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bswap.i32(i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.fshl.i8(i8, i8, i8) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.bitreverse.i8(i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
