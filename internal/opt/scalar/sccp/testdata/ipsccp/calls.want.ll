define internal range(i8 6, 13) i8 @change_scale(i8 range(i8 2, 5) %x, i8 %by) {
  %r = mul nuw nsw i8 %x, 3
  ret i8 %r
}

define i8 @change_caller() {
  %a = call i8 @change_scale(i8 2, i8 3)
  %b = call i8 @change_scale(i8 4, i8 3)
  %r = select i1 true, i8 %a, i8 0
  ret i8 %r
}

define weak i8 @keep_replaceable() {
  ret i8 1
}

define i8 @keep_caller_of_replaceable() {
  %r = call i8 @keep_replaceable()
  ret i8 %r
}
