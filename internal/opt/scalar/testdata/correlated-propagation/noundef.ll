; The sum is only chosen when it does not wrap, but the call would be undefined if it were poison at all.
define i32 @keepStrict(i32 noundef %x, i32 noundef %y) {
  %small = icmp ult i32 %x, 100
  %sum = add i32 %x, 5
  %least = call noundef i32 @llvm.umin.i32(i32 %sum, i32 %y)
  %r = select i1 %small, i32 %least, i32 0
  ret i32 %r
}
