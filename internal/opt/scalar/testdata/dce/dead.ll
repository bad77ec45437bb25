define void @change_chain(i8 %x, ptr %p) {
  %a = load i8, ptr %p
  %b = add i8 %a, %x
  ret void
}

define void @keep_volatile(ptr %p) {
  %a = load volatile i8, ptr %p
  ret void
}
