target datalayout = "E-i64:64-n8:16:32:64-S128"

define i16 @change_part_of_whole(i64 %a) {
  %s = alloca i64
  store i64 %a, ptr %s
  %f = getelementptr inbounds i8, ptr %s, i64 2
  %r = load i16, ptr %f
  ret i16 %r
}

define i32 @change_parts_into_whole(i8 %a, i24 %b) {
  %s = alloca i32
  %f = getelementptr inbounds i8, ptr %s, i64 1
  store i8 %a, ptr %s
  store i24 %b, ptr %f, align 1
  %r = load i32, ptr %s
  ret i32 %r
}
