define internal i32 @kept(i32 %x) unnamed_addr {
  %y = mul i32 %x, 3
  %z = add i32 %y, 1
  ret i32 %z
}

define internal i32 @other(i32 %x) {
  ret i32 %x
}

define i32 @change_indirect_call(i1 %c) {
  %p = select i1 %c, ptr @kept, ptr @other
  %r = call i32 %p(i32 1), !callees !0
  %s = call i32 @kept(i32 %r)
  ret i32 %s
}

!0 = !{ptr @kept, ptr @other}
