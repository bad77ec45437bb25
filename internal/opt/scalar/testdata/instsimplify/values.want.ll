@text = constant [4 x i8] c"abcd"

define i32 @change_cancel(i32 %x, i32 %y) {
  ret i32 %x
}

define i16 @change_constant_memory() {
  ret i16 25442
}

define i8 @keep_needs_a_new_instruction(i8 %x) {
  %a = add i8 %x, 1
  %b = add i8 %a, 2
  ret i8 %b
}

define i8 @keep_arm_that_hides_poison(i8 %x) {
  %last = icmp eq i8 %x, 127
  %next = add nsw i8 %x, 1
  %r = select i1 %last, i8 -128, i8 %next
  ret i8 %r
}
