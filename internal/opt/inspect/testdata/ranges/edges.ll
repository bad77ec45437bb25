; passes: print<lazy-value-info>

define i32 @keep_branch(i8 %byte) {
entry:
  %x = zext i8 %byte to i32
  %small = icmp ult i32 %x, 10
  br i1 %small, label %digit, label %other
digit:
  %next = add i32 %x, 1
  ret i32 %next
other:
  ret i32 0
}
