define i32 @change(i32 %x) {
  switch i32 %x, label %a [
    i32 1, label %b
    i32 2, label %c
    i32 3, label %d
  ]

a:                                                ; preds = %0
  br label %return

b:                                                ; preds = %0
  br label %return

c:                                                ; preds = %0
  br label %unreachable

d:                                                ; preds = %0
  br label %unreachable

unreachable:                                      ; preds = %d, %c
  unreachable

return:                                           ; preds = %b, %a
  %result = phi i32 [ 0, %a ], [ %x, %b ]
  ret i32 %result
}

define i32 @keep_musttail(i32 %x) {
  %zero = icmp eq i32 %x, 0
  br i1 %zero, label %a, label %b

a:                                                ; preds = %0
  ret i32 0

b:                                                ; preds = %0
  %r = musttail call i32 @keep_musttail(i32 0)
  ret i32 %r
}
