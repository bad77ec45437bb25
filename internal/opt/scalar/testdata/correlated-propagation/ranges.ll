define i32 @change_small(i32 %x) {
entry:
  %small = icmp ult i32 %x, 100
  br i1 %small, label %then, label %else
then:
  %q = sdiv i32 %x, 7
  %fits = icmp slt i32 %q, 20
  %r = select i1 %fits, i32 %q, i32 0
  ret i32 %r
else:
  ret i32 0
}

define i32 @keep_may_be_negative(i32 %x) {
entry:
  %small = icmp slt i32 %x, 100
  br i1 %small, label %then, label %else
then:
  %q = sdiv i32 %x, 7
  ret i32 %q
else:
  ret i32 0
}
