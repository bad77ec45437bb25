define i8 @change_pair(i8 %x, i8 noundef %y) {
  %1 = freeze i8 %x
  %q = sdiv i8 %1, %y
  %2 = mul i8 %q, %y
  %r = sub i8 %1, %2
  %both = xor i8 %q, %r
  ret i8 %both
}

define i8 @keep_other_sign(i8 %x, i8 %y) {
  %q = sdiv i8 %x, %y
  %r = urem i8 %x, %y
  %both = xor i8 %q, %r
  ret i8 %both
}

define i8 @change_dominating_remainder_written_last(i8 %x, i8 %y) {
entry:
  br label %first

second:                                           ; preds = %first
  %0 = mul i8 %q, %2
  %r = sub i8 %1, %0
  %both = add i8 %r, %q
  %all = add i8 %both, %early
  ret i8 %all

first:                                            ; preds = %entry
  %1 = freeze i8 %x
  %2 = freeze i8 %y
  %q = udiv i8 %1, %2
  %3 = mul i8 %q, %2
  %early = sub i8 %1, %3
  br label %second
}
