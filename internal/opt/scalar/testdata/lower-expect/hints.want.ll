define i8 @change_branch(i64 %x) {
entry:
  %set = icmp ne i64 %x, 0
  br i1 %set, label %rare, label %usual, !prof !0

rare:                                             ; preds = %entry
  ret i8 1

usual:                                            ; preds = %entry
  ret i8 0
}

define i8 @keep_no_hint(i1 %c) {
  %r = select i1 %c, i8 1, i8 2
  ret i8 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.expect.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!"branch_weights", i32 1, i32 2000}
