define i8 @change_byte(i8 %x) {
  %low4 = and i8 %x, 15
  %up4 = shl i8 %low4, 4
  %down4 = lshr i8 %x, 4
  %high4 = and i8 %down4, 15
  %x4 = or i8 %up4, %high4
  %low2 = and i8 %x4, 51
  %up2 = shl i8 %low2, 2
  %down2 = lshr i8 %x4, 2
  %high2 = and i8 %down2, 51
  %x2 = or i8 %up2, %high2
  %low1 = and i8 %x2, 85
  %up1 = shl i8 %low1, 1
  %down1 = lshr i8 %x2, 1
  %high1 = and i8 %down1, 85
  %x1 = or i8 %up1, %high1
  ret i8 %x1
}

define i32 @change_ends_in_a_swap(i32 %x) {
  %low1 = and i32 %x, 1431655765
  %up1 = shl i32 %low1, 1
  %down1 = lshr i32 %x, 1
  %high1 = and i32 %down1, 1431655765
  %x1 = or i32 %up1, %high1
  %low2 = and i32 %x1, 858993459
  %up2 = shl i32 %low2, 2
  %down2 = lshr i32 %x1, 2
  %high2 = and i32 %down2, 858993459
  %x2 = or i32 %up2, %high2
  %low4 = and i32 %x2, 252645135
  %up4 = shl i32 %low4, 4
  %down4 = lshr i32 %x2, 4
  %high4 = and i32 %down4, 252645135
  %x4 = or i32 %up4, %high4
  %r = call i32 @llvm.bswap.i32(i32 %x4)
  ret i32 %r
}

define i8 @change_ends_in_a_rotation(i8 %x) {
  %low1 = and i8 %x, 85
  %up1 = shl i8 %low1, 1
  %down1 = lshr i8 %x, 1
  %high1 = and i8 %down1, 85
  %x1 = or i8 %up1, %high1
  %low2 = and i8 %x1, 51
  %up2 = shl i8 %low2, 2
  %down2 = lshr i8 %x1, 2
  %high2 = and i8 %down2, 51
  %x2 = or i8 %up2, %high2
  %r = call i8 @llvm.fshl.i8(i8 %x2, i8 %x2, i8 4)
  ret i8 %r
}

define i32 @change_byte_of_a_word(i32 %word) {
  %x = lshr i32 %word, 9
  %low4 = and i32 %x, 15
  %up4 = shl i32 %low4, 4
  %down4 = lshr i32 %x, 4
  %high4 = and i32 %down4, 15
  %x4 = or i32 %up4, %high4
  %low2 = and i32 %x4, 51
  %up2 = shl i32 %low2, 2
  %down2 = lshr i32 %x4, 2
  %high2 = and i32 %down2, 51
  %x2 = or i32 %up2, %high2
  %low1 = and i32 %x2, 85
  %up1 = shl i32 %low1, 1
  %down1 = lshr i32 %x2, 1
  %high1 = and i32 %down1, 85
  %x1 = or i32 %up1, %high1
  ret i32 %x1
}

define i8 @a_rung_short(i8 %x) {
  %low4 = and i8 %x, 15
  %up4 = shl i8 %low4, 4
  %down4 = lshr i8 %x, 4
  %high4 = and i8 %down4, 15
  %x4 = or i8 %up4, %high4
  %low1 = and i8 %x4, 85
  %up1 = shl i8 %low1, 1
  %down1 = lshr i8 %x4, 1
  %high1 = and i8 %down1, 85
  %x1 = or i8 %up1, %high1
  ret i8 %x1
}

define i8 @too_few_bits(i8 %x) {
  %low2 = and i8 %x, 3
  %up2 = shl i8 %low2, 2
  %down2 = lshr i8 %x, 2
  %high2 = and i8 %down2, 3
  %x2 = or i8 %up2, %high2
  %low1 = and i8 %x2, 5
  %up1 = shl i8 %low1, 1
  %down1 = lshr i8 %x2, 1
  %high1 = and i8 %down1, 5
  %x1 = or i8 %up1, %high1
  ret i8 %x1
}

; What a loop over the bits is once unrolled.
define i8 @change_bit_by_bit(i8 %x) {
  %down0 = lshr i8 %x, 0
  %bit0 = and i8 %down0, 1
  %up0 = shl i8 %bit0, 7
  %r0 = or i8 0, %up0
  %down1 = lshr i8 %x, 1
  %bit1 = and i8 %down1, 1
  %up1 = shl i8 %bit1, 6
  %r1 = or i8 %r0, %up1
  %down2 = lshr i8 %x, 2
  %bit2 = and i8 %down2, 1
  %up2 = shl i8 %bit2, 5
  %r2 = or i8 %r1, %up2
  %down3 = lshr i8 %x, 3
  %bit3 = and i8 %down3, 1
  %up3 = shl i8 %bit3, 4
  %r3 = or i8 %r2, %up3
  %down4 = lshr i8 %x, 4
  %bit4 = and i8 %down4, 1
  %up4 = shl i8 %bit4, 3
  %r4 = or i8 %r3, %up4
  %down5 = lshr i8 %x, 5
  %bit5 = and i8 %down5, 1
  %up5 = shl i8 %bit5, 2
  %r5 = or i8 %r4, %up5
  %down6 = lshr i8 %x, 6
  %bit6 = and i8 %down6, 1
  %up6 = shl i8 %bit6, 1
  %r6 = or i8 %r5, %up6
  %down7 = lshr i8 %x, 7
  %bit7 = and i8 %down7, 1
  %up7 = shl i8 %bit7, 0
  %r7 = or i8 %r6, %up7
  ret i8 %r7
}
