target datalayout = "e-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define i8 @change_quotient_dies(i8 %x, i8 %y) {
  %long = urem i8 %x, %y
  %short = urem i8 %x, %y
  %both = add i8 %long, %short
  ret i8 %both
}
