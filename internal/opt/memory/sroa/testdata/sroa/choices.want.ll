define i32 @change_select(i1 %c, i32 %a, i32 %b) {
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

define i32 @change_select_of_unknown(i1 %c, i32 %a, ptr %other) {
entry:
  %0 = freeze i1 %c
  br i1 %0, label %entry.then, label %entry.else

entry.then:                                       ; preds = %entry
  br label %entry.cont

entry.else:                                       ; preds = %entry
  %r = load i32, ptr %other
  br label %entry.cont

entry.cont:                                       ; preds = %entry.else, %entry.then
  %1 = phi i32 [ %a, %entry.then ], [ %r, %entry.else ]
  ret i32 %1
}

define i32 @change_phi(i1 %c, i32 %a, ptr %other) {
entry:
  br i1 %c, label %join, label %else

else:                                             ; preds = %entry
  %0 = load i32, ptr %other, align 4
  br label %join

join:                                             ; preds = %else, %entry
  %r = phi i32 [ %a, %entry ], [ %0, %else ]
  ret i32 %r
}

define i32 @change_chosen_index(i1 %c, i32 %a, i32 %b) {
  %i = zext i1 %c to i64
  %r = select i1 %c, i32 %b, i32 %a
  ret i32 %r
}

define i32 @change_beside_phi(i1 %c, i32 %a, ptr %other) {
entry:
  %s.4 = alloca [4 x i8], align 4
  store i32 2, ptr %s.4, align 4
  br i1 %c, label %join, label %else

else:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %else, %entry
  %p = phi ptr [ %s.4, %entry ], [ %other, %else ]
  store i32 3, ptr %other
  %x = load i32, ptr %p, align 4
  %r = add i32 %x, %a
  ret i32 %r
}

define i32 @change_greatest_of_three(i1 %c, i1 %d, i32 %x, i32 %y) {
  %1 = select i1 %c, i32 %x, i32 %y
  %r = select i1 %d, i32 1, i32 %1
  ret i32 %r
}
