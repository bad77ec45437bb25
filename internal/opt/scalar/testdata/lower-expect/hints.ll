define i8 @change_branch(i64 %x) {
entry:
  %hinted = call i64 @llvm.expect.i64(i64 %x, i64 0)
  %set = icmp ne i64 %hinted, 0
  br i1 %set, label %rare, label %usual
rare:
  ret i8 1
usual:
  ret i8 0
}

define i8 @keep_no_hint(i1 %c) {
  %r = select i1 %c, i8 1, i8 2
  ret i8 %r
}
