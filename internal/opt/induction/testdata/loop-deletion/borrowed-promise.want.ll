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

head:                                             ; preds = %head.backedge, %entry
  br i1 %a, label %head.backedge, label %second

second:                                           ; preds = %head
  br i1 %b, label %head.backedge, label %exit

head.backedge:                                    ; preds = %second, %head
  br label %head

exit:                                             ; preds = %second
  ret void
}
