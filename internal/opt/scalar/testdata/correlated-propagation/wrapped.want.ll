define i1 @change_always_overflows(i1 %c) {
  %x = select i1 %c, i8 126, i8 127
  %sum = add nuw nsw i8 %x, 5
  ret i1 true
}
