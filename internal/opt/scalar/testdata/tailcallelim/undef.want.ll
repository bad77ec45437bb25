define i32 @undef_after_the_call(i32 %n, i32 %x) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %last, label %again

last:                                             ; preds = %0
  ret i32 %x

again:                                            ; preds = %0
  %less = sub i32 %n, 1
  %ignored = tail call i32 @undef_after_the_call(i32 %less, i32 %x)
  ret i32 undef
}
