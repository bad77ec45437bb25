declare void @effect(i1)

define i32 @change_freeze_of_literal(i1 %c, i1 %d) {
entry:
  br i1 %c, label %other, label %test
other:
  br label %test
test:
  %p = phi i1 [ true, %entry ], [ %d, %other ]
  %f = freeze i1 %p
  call void @effect(i1 %f)
  br i1 %f, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

define i32 @change_offsets_from_one_base(i1 %c, ptr %p, ptr %q) {
entry:
  %end = getelementptr i8, ptr %p, i64 4
  br i1 %c, label %other, label %test
other:
  br label %test
test:
  %at = phi ptr [ %p, %entry ], [ %q, %other ]
  %next = getelementptr i8, ptr %at, i64 4
  %done = icmp eq ptr %next, %end
  br i1 %done, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}
