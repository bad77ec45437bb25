define internal { i32, i64, i8 } @change_two_of_three(i32 %x) {
  %wide = zext i32 %x to i64
  %square = mul i64 %wide, %wide
  %a = insertvalue { i32, i64, i8 } { i32 0, i64 0, i8 7 }, i32 %x, 0
  %b = insertvalue { i32, i64, i8 } %a, i64 %square, 1
  ret { i32, i64, i8 } %b
}

define internal noundef { i32, { i8, i8 } } @change_one_nested(i8 %x, i1 %again) {
  br i1 %again, label %recur, label %done
recur:
  %inner = call { i32, { i8, i8 } } @change_one_nested(i8 3, i1 false)
  %first = extractvalue { i32, { i8, i8 } } %inner, 1, 1
  br label %done
done:
  %y = phi i8 [ %x, %0 ], [ %first, %recur ]
  %r = insertvalue { i32, { i8, i8 } } zeroinitializer, i8 %y, 1, 1
  ret { i32, { i8, i8 } } %r
}

define internal { i32, i32 } @change_invoked(i32 %x) {
  %r = insertvalue { i32, i32 } zeroinitializer, i32 %x, 1
  ret { i32, i32 } %r
}

define internal { i32, i32 } @keep_used_whole(i32 %x) {
  %r = insertvalue { i32, i32 } zeroinitializer, i32 %x, 1
  ret { i32, i32 } %r
}

declare i32 @personality(...)

define i32 @caller(i32 %x, i1 %c, ptr %p) personality ptr @personality {
  %three = call { i32, i64, i8 } @change_two_of_three(i32 %x)
  %first = extractvalue { i32, i64, i8 } %three, 0
  %last = extractvalue { i32, i64, i8 } %three, 2
  %nested = call { i32, { i8, i8 } } @change_one_nested(i8 %last, i1 %c)
  %inner = extractvalue { i32, { i8, i8 } } %nested, 1
  %whole = call { i32, i32 } @keep_used_whole(i32 %first)
  store { i32, i32 } %whole, ptr %p
  store { i8, i8 } %inner, ptr %p
  %pair = invoke { i32, i32 } @change_invoked(i32 %first) to label %returned unwind label %thrown
returned:
  %second = extractvalue { i32, i32 } %pair, 1
  ret i32 %second
thrown:
  %e = landingpad { ptr, i32 } cleanup
  ret i32 0
}
