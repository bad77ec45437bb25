define i1 @change_sign_is_implied(i64 %x, i32 noundef %n) {
  %1 = zext i32 %n to i64
  %both = icmp ult i64 %x, %1
  ret i1 %both
}

define i1 @keep_bound_may_be_poison(i64 %x, i32 %n) {
  %bound = zext nneg i32 %n to i64
  %above = icmp sgt i64 %x, -1
  %below = icmp ult i64 %x, %bound
  %both = select i1 %above, i1 %below, i1 false
  ret i1 %both
}
