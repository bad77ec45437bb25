define i8 @change_pair(i8 %x, i8 noundef %y) {
  %q = sdiv i8 %x, %y
  %r = srem i8 %x, %y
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
second:
  %q = udiv i8 %x, %y
  %r = urem i8 %x, %y
  %both = add i8 %r, %q
  %all = add i8 %both, %early
  ret i8 %all
first:
  %early = urem i8 %x, %y
  br label %second
}
