@kinds = constant [3 x { i32, i32 }] [{ i32, i32 } { i32 1, i32 7 }, { i32, i32 } { i32 2, i32 7 }, { i32, i32 } { i32 3, i32 7 }]
@fives = constant [4 x i16] [i16 5, i16 5, i16 5, i16 5], align 2
@thirds = constant [6 x i8] c"abcabc"
@open = global [2 x i16] [i16 5, i16 5]

define i32 @change_one_field(i64 %i) {
  %p = getelementptr inbounds { i32, i32 }, ptr @kinds, i64 %i, i32 1
  %r = load i32, ptr %p, align 4
  ret i32 %r
}

define i32 @keep_the_other_field(i64 %i) {
  %p = getelementptr inbounds { i32, i32 }, ptr @kinds, i64 %i, i32 0
  %r = load i32, ptr %p, align 4
  ret i32 %r
}

define i16 @change_aligned(i64 %i) {
  %p = getelementptr i8, ptr @fives, i64 %i
  %r = load i16, ptr %p, align 2
  ret i16 %r
}

define i16 @keep_unaligned(i64 %i) {
  %p = getelementptr i8, ptr @fives, i64 %i
  %r = load i16, ptr %p, align 1
  ret i16 %r
}

define i8 @change_every_third(i64 %i) {
  %p = getelementptr inbounds [3 x i8], ptr @thirds, i64 %i, i64 1
  %r = load i8, ptr %p, align 1
  ret i8 %r
}

define i8 @keep_index_that_may_wrap(i64 %i) {
  %p = getelementptr [3 x i8], ptr @thirds, i64 %i, i64 1
  %r = load i8, ptr %p, align 1
  ret i8 %r
}

define i16 @keep_variable(i64 %i) {
  %p = getelementptr inbounds i16, ptr @open, i64 %i
  %r = load i16, ptr %p, align 2
  ret i16 %r
}
