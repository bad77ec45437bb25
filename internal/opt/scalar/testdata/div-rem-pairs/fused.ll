target datalayout = "e-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

; The quotient goes with the remainder that is written out, and cannot be paired with the other.
define i8 @change_quotient_dies(i8 %x, i8 %y) {
  %q = udiv i8 %x, %y
  %m = mul i8 %q, %y
  %long = sub i8 %x, %m
  %short = urem i8 %x, %y
  %both = add i8 %long, %short
  ret i8 %both
}
