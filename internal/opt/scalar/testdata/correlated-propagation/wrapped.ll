; Both sums overflow. The comparison is decided by their wrapped values.
define i1 @change_always_overflows(i1 %c) {
  %x = select i1 %c, i8 126, i8 127
  %sum = add nsw i8 %x, 5
  %negative = icmp slt i8 %sum, 0
  ret i1 %negative
}
