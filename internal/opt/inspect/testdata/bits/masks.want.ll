define i8 @keep_low_byte(i32 %x) {
  %shifted = shl i32 %x, 4
  %odd = or i32 %shifted, 1
  %low = trunc i32 %odd to i8
  ret i8 %low
}
; Bits in function: keep_low_byte
;   demanded 0xfe, zero 0xf, one 0x0: %shifted = shl i32 %x, 4
;   demanded 0xff, zero 0xe, one 0x1: %odd = or i32 %shifted, 1
;   demanded 0xff, zero 0xe, one 0x1: %low = trunc i32 %odd to i8
