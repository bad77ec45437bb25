define void @change_same_place(i1 %c, ptr %p, i32 %x, i32 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %x, ptr %a
  br label %join
right:
  %b = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %y, ptr %b
  br label %join
join:
  ret void
}

define void @keep_later_access(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  store i32 1, ptr %p
  store i32 3, ptr %q
  br label %join
right:
  store i32 2, ptr %p
  br label %join
join:
  ret void
}
