define i16 @change_whole_width(i16 %x, i16 %n) {
  %r = call i16 @llvm.fshl.i16(i16 %x, i16 %x, i16 %n)
  ret i16 %r
}

define i12 @keep_odd_width(i12 %x, i12 %n) {
  %rest = sub i12 12, %n
  %high = shl i12 %x, %n
  %low = lshr i12 %x, %rest
  %r = or i12 %high, %low
  ret i12 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.fshl.i16(i16, i16, i16) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
