define void @change_same_place(i1 %c, ptr %p, i32 %x, i32 %y) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  br label %join

right:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %right, %left
  %0 = phi i32 [ %x, %left ], [ %y, %right ]
  %a = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %0, ptr %a
  ret void
}

define void @keep_later_access(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right

left:                                             ; preds = %entry
  store i32 1, ptr %p
  store i32 3, ptr %q
  br label %join

right:                                            ; preds = %entry
  store i32 2, ptr %p
  br label %join

join:                                             ; preds = %right, %left
  ret void
}
