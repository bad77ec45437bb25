define internal i32 @kept(i32 %x) unnamed_addr {
  %y = mul i32 %x, 3
  %z = add i32 %y, 1
  ret i32 %z
}

define internal i32 @merged(i32 %x) unnamed_addr {
  %y = mul i32 %x, 3
  %z = add i32 %y, 1
  ret i32 %z
}

define internal i32 @other(i32 %x) {
  ret i32 %x
}

; The call may now reach @kept, so its list must say that.
define i32 @change_indirect_call(i1 %c) {
  %p = select i1 %c, ptr @merged, ptr @other
  %r = call i32 %p(i32 1), !callees !{ptr @merged, ptr @other}
  %s = call i32 @kept(i32 %r)
  ret i32 %s
}
