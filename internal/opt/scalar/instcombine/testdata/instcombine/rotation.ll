define i16 @change_whole_width(i16 %x, i16 %n) {
  %rest = sub i16 16, %n
  %high = shl i16 %x, %n
  %low = lshr i16 %x, %rest
  %r = or i16 %high, %low
  ret i16 %r
}

; The back end would take the count modulo 12.
define i12 @keep_odd_width(i12 %x, i12 %n) {
  %rest = sub i12 12, %n
  %high = shl i12 %x, %n
  %low = lshr i12 %x, %rest
  %r = or i12 %high, %low
  ret i12 %r
}
