define i32 @change(i32 %x) {
  switch i32 %x, label %a [ i32 1, label %b  i32 2, label %c  i32 3, label %d ]
a:
  ret i32 0
b:
  ret i32 %x
c:
  unreachable
d:
  unreachable
}

define i32 @keep_musttail(i32 %x) {
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %a, label %b
a:
  ret i32 0
b:
  %r = musttail call i32 @keep_musttail(i32 0)
  ret i32 %r
}
