define void @change_single_trip() {
entry:
  br label %outer

outer:                                            ; preds = %outer, %entry
  br label %outer
}

define void @change_by_inlining() {
  br label %outer

outer:                                            ; preds = %outer, %0
  br label %outer
}

define void @change_two_arms(i1 %c) {
entry:
  br label %head

head:                                             ; preds = %head, %entry
  br label %head
}

define void @change_two_tests(i1 %a, i1 %b) {
entry:
  br label %head

head:                                             ; preds = %head, %entry
  %0 = select i1 %a, i1 true, i1 %b
  br i1 %0, label %head, label %exit

exit:                                             ; preds = %head
  ret void
}
