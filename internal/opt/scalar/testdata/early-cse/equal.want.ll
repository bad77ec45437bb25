define i32 @change_values(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %a = add i32 %x, 1
  %c = mul i32 %a, %a
  ret i32 %c
}

define i8 @change_minimum(i8 %x, i8 %y) {
  %less = icmp slt i8 %x, %y
  %a = select i1 %less, i8 %x, i8 %y
  %greater = icmp sgt i8 %x, %y
  ret i8 0
}

define i8 @keep_load_after_write(ptr %p, ptr %q) {
  %a = load i8, ptr %p
  store i8 0, ptr %q
  %b = load i8, ptr %p
  %r = add i8 %a, %b
  ret i8 %r
}
