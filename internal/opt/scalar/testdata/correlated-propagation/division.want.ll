define i8 @change_quotient_zero(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 7
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 0

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_remainder_is_dividend(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 7
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  ret i8 %x

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_quotient_zero_or_one(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 14
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %0 = icmp uge i8 %x, 7
  %r = zext i1 %0 to i8
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_quotient_may_be_two(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 15
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = udiv i8 %x, 7
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_remainder_by_subtraction(i8 noundef %x) {
entry:
  %guard = icmp ult i8 %x, 14
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %0 = icmp ult i8 %x, 7
  %1 = sub i8 %x, 7
  %r = select i1 %0, i8 %x, i8 %1
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_remainder_of_what_may_be_undef(i8 %x) {
  %low = and i8 %x, 7
  %r = urem i8 %low, 5
  ret i8 %r
}

define i8 @keep_power_of_two(i8 noundef %x) {
entry:
  %guard = icmp ult i8 %x, 16
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = urem i8 %x, 8
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i8 @change_signed_to_unsigned(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, -1
  br i1 %guard, label %then, label %else

then:                                             ; preds = %entry
  %r = udiv i8 %x, 7
  ret i8 %r

else:                                             ; preds = %entry
  ret i8 0
}

define i32 @change_narrow_signed(i8 %x, i8 %y) {
  %a = sext i8 %x to i32
  %b = sext i8 %y to i32
  %1 = trunc i32 %a to i16
  %2 = trunc i32 %b to i16
  %3 = sdiv i16 %1, %2
  %r = sext i16 %3 to i32
  ret i32 %r
}

define i16 @keep_signed_that_needs_every_bit(i8 %x, i8 %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %r = sdiv i16 %a, %b
  ret i16 %r
}

define i16 @keep_wide_divisor(i8 %x, i16 %y) {
  %a = zext i8 %x to i16
  %r = udiv i16 %a, %y
  ret i16 %r
}
