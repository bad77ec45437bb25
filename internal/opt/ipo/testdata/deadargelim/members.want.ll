define internal { i32, i8 } @change_two_of_three(i32 %x) {
  %1 = insertvalue { i32, i8 } poison, i32 %x, 0
  %2 = insertvalue { i32, i8 } %1, i8 7, 1
  ret { i32, i8 } %2
}

define internal { i8, i8 } @change_one_nested(i8 %x, i1 %again) {
  br i1 %again, label %recur, label %done

recur:                                            ; preds = %0
  %inner = call { i8, i8 } @change_one_nested(i8 3, i1 false)
  %first = extractvalue { i8, i8 } %inner, 1
  br label %done

done:                                             ; preds = %recur, %0
  %y = phi i8 [ %x, %0 ], [ %first, %recur ]
  %r = insertvalue { i32, { i8, i8 } } zeroinitializer, i8 %y, 1, 1
  %1 = extractvalue { i32, { i8, i8 } } %r, 1
  ret { i8, i8 } %1
}

define internal i32 @change_invoked(i32 %x) {
  ret i32 %x
}

define internal { i32, i32 } @keep_used_whole(i32 %x) {
  %r = insertvalue { i32, i32 } zeroinitializer, i32 %x, 1
  ret { i32, i32 } %r
}

declare i32 @personality(...)

define i32 @caller(i32 %x, i1 %c, ptr %p) personality ptr @personality {
  %three = call { i32, i8 } @change_two_of_three(i32 %x)
  %first = extractvalue { i32, i8 } %three, 0
  %last = extractvalue { i32, i8 } %three, 1
  %nested = call { i8, i8 } @change_one_nested(i8 %last, i1 %c)
  %whole = call { i32, i32 } @keep_used_whole(i32 %first)
  store { i32, i32 } %whole, ptr %p
  store { i8, i8 } %nested, ptr %p
  %pair = invoke i32 @change_invoked(i32 %first)
          to label %returned unwind label %thrown

returned:                                         ; preds = %0
  ret i32 %pair

thrown:                                           ; preds = %0
  %e = landingpad { ptr, i32 }
          cleanup
  ret i32 0
}
