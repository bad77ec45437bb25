define i8 @change_quotient_zero(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 7
  br i1 %guard, label %then, label %else
then:
  %r = udiv i8 %x, 7
  ret i8 %r
else:
  ret i8 zeroinitializer
}

define i8 @change_remainder_is_dividend(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 7
  br i1 %guard, label %then, label %else
then:
  %r = srem i8 %x, 7
  ret i8 %r
else:
  ret i8 zeroinitializer
}

define i8 @change_quotient_zero_or_one(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 14
  br i1 %guard, label %then, label %else
then:
  %r = udiv i8 %x, 7
  ret i8 %r
else:
  ret i8 zeroinitializer
}

define i8 @keep_quotient_may_be_two(i8 %x) {
entry:
  %guard = icmp ult i8 %x, 15
  br i1 %guard, label %then, label %else
then:
  %r = udiv i8 %x, 7
  ret i8 %r
else:
  ret i8 zeroinitializer
}

define i8 @change_remainder_by_subtraction(i8 noundef %x) {
entry:
  %guard = icmp ult i8 %x, 14
  br i1 %guard, label %then, label %else
then:
  %r = urem i8 %x, 7
  ret i8 %r
else:
  ret i8 zeroinitializer
}

; Each use of %low could see another value.
define i8 @keep_remainder_of_what_may_be_undef(i8 %x) {
  %low = and i8 %x, 7
  %r = urem i8 %low, 5
  ret i8 %r
}

define i8 @keep_power_of_two(i8 noundef %x) {
entry:
  %guard = icmp ult i8 %x, 16
  br i1 %guard, label %then, label %else
then:
  %r = urem i8 %x, 8
  ret i8 %r
else:
  ret i8 zeroinitializer
}

define i8 @change_signed_to_unsigned(i8 %x) {
entry:
  %guard = icmp sgt i8 %x, -1
  br i1 %guard, label %then, label %else
then:
  %r = sdiv i8 %x, 7
  ret i8 %r
else:
  ret i8 zeroinitializer
}

; -128 / -1 needs 9 bits, so this is done in 16.
define i32 @change_narrow_signed(i8 %x, i8 %y) {
  %a = sext i8 %x to i32
  %b = sext i8 %y to i32
  %r = sdiv i32 %a, %b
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
