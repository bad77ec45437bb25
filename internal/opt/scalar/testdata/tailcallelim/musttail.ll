declare i32 @g(i32)
define i32 @keep_beside_musttail(i32 %n) {
e:
  %c = icmp eq i32 %n, 0
  br i1 %c, label %a, label %b
a:
  %t = musttail call i32 @g(i32 %n)
  ret i32 %t
b:
  %m = sub i32 %n, 1
  %r = tail call i32 @keep_beside_musttail(i32 %m)
  %s = add i32 %r, %n
  ret i32 %s
}
