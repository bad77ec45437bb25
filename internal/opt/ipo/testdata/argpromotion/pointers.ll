; passes: cgscc(argpromotion)

define internal i32 @change_sum(ptr %pair) {
  %second = getelementptr inbounds i8, ptr %pair, i64 4
  %x = load i32, ptr %pair
  %y = load i32, ptr %second
  %r = add i32 %x, %y
  ret i32 %r
}

define internal i32 @keep_conditional(ptr %p, i1 %valid) {
  br i1 %valid, label %read, label %done
read:
  %x = load i32, ptr %p
  ret i32 %x
done:
  ret i32 0
}

define internal i32 @keep_changed_first(ptr %p, ptr %q) {
  store i32 1, ptr %q
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @change_caller(ptr %p, ptr %q, i1 %valid) {
  %a = call i32 @change_sum(ptr %p)
  %b = call i32 @keep_conditional(ptr %q, i1 %valid)
  %c = call i32 @keep_changed_first(ptr %p, ptr %p)
  %ab = add i32 %a, %b
  %r = add i32 %ab, %c
  ret i32 %r
}
