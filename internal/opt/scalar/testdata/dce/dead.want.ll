define void @change_chain(i8 %x, ptr %p) {
  ret void
}

define void @keep_volatile(ptr %p) {
  %a = load volatile i8, ptr %p
  ret void
}
