; As a loop it would return the innermost call's result, which may be poison, in place of undef.
define i32 @undef_after_the_call(i32 %n, i32 %x) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %last, label %again
last:
  ret i32 %x
again:
  %less = sub i32 %n, 1
  %ignored = call i32 @undef_after_the_call(i32 %less, i32 %x)
  ret i32 undef
}
