define i8 @change_load_after_other_write(ptr noalias %p, ptr %q) {
  %a = load i8, ptr %p
  store i8 0, ptr %q
  %r = add i8 %a, %a
  ret i8 %r
}
