define i32 @change_small(i32 %x) {
entry:
  %small = icmp ult i32 %x, 100
  br i1 %small, label %then, label %else

then:                                             ; preds = %entry
  %0 = trunc i32 %x to i8
  %1 = udiv i8 %0, 7
  %q = zext i8 %1 to i32
  ret i32 %q

else:                                             ; preds = %entry
  ret i32 0
}

define i32 @keep_may_be_negative(i32 %x) {
entry:
  %small = icmp slt i32 %x, 100
  br i1 %small, label %then, label %else

then:                                             ; preds = %entry
  %q = sdiv i32 %x, 7
  ret i32 %q

else:                                             ; preds = %entry
  ret i32 0
}
