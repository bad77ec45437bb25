define internal i32 @change_sum(i32 %pair.val, i32 %pair.val1) {
  %r = add i32 %pair.val, %pair.val1
  ret i32 %r
}

define internal i32 @keep_conditional(ptr %p, i1 %valid) {
  br i1 %valid, label %read, label %done

read:                                             ; preds = %0
  %x = load i32, ptr %p
  ret i32 %x

done:                                             ; preds = %0
  ret i32 0
}

define internal i32 @keep_changed_first(ptr %p, ptr %q) {
  store i32 1, ptr %q
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @change_caller(ptr %p, ptr %q, i1 %valid) {
  %1 = load i32, ptr %p, align 4
  %2 = getelementptr i8, ptr %p, i64 4
  %3 = load i32, ptr %2, align 4
  %a = call i32 @change_sum(i32 %1, i32 %3)
  %b = call i32 @keep_conditional(ptr %q, i1 %valid)
  %c = call i32 @keep_changed_first(ptr %p, ptr %p)
  %ab = add i32 %a, %b
  %r = add i32 %ab, %c
  ret i32 %r
}
