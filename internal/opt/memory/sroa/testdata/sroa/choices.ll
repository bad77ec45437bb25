define i32 @change_select(i1 %c, i32 %a, i32 %b) {
  %x = alloca i32
  %y = alloca i32
  store i32 %a, ptr %x
  store i32 %b, ptr %y
  %p = select i1 %c, ptr %x, ptr %y
  %r = load i32, ptr %p
  ret i32 %r
}

; %other may be invalid when it is not chosen, so its load needs a branch.
define i32 @change_select_of_unknown(i1 %c, i32 %a, ptr %other) {
entry:
  %x = alloca i32
  store i32 %a, ptr %x
  %p = select i1 %c, ptr %x, ptr %other
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @change_phi(i1 %c, i32 %a, ptr %other) {
entry:
  %x = alloca i32
  store i32 %a, ptr %x
  br i1 %c, label %join, label %else
else:
  br label %join
join:
  %p = phi ptr [ %x, %entry ], [ %other, %else ]
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @change_chosen_index(i1 %c, i32 %a, i32 %b) {
  %s = alloca [2 x i32]
  %f = getelementptr inbounds i8, ptr %s, i64 4
  store i32 %a, ptr %s
  store i32 %b, ptr %f
  %i = zext i1 %c to i64
  %p = getelementptr inbounds i32, ptr %s, i64 %i
  %r = load i32, ptr %p
  ret i32 %r
}

; The store stops the load from moving up, but the other field is still freed.
define i32 @change_beside_phi(i1 %c, i32 %a, ptr %other) {
entry:
  %s = alloca [2 x i32]
  %f = getelementptr inbounds i8, ptr %s, i64 4
  store i32 %a, ptr %s
  store i32 2, ptr %f
  br i1 %c, label %join, label %else
else:
  br label %join
join:
  %p = phi ptr [ %f, %entry ], [ %other, %else ]
  store i32 3, ptr %other
  %x = load i32, ptr %p
  %y = load i32, ptr %s
  %r = add i32 %x, %y
  ret i32 %r
}

; Neither select becomes a branch, and the inner one is not loaded from: it is poison if %c is, even where %d ignores it.
define i32 @change_greatest_of_three(i1 %c, i1 %d, i32 %x, i32 %y) {
  %a = alloca i32
  %b = alloca i32
  %one = alloca i32
  store i32 %x, ptr %a
  store i32 %y, ptr %b
  store i32 1, ptr %one
  %inner = select i1 %c, ptr %a, ptr %b
  %outer = select i1 %d, ptr %one, ptr %inner
  %r = load i32, ptr %outer
  ret i32 %r
}
