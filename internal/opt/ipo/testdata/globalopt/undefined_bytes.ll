target datalayout = "e-i64:64"

; A store is idle only if the initial value defines all of its bytes.
@partly = internal global { i8, [7 x i8] } { i8 7, [7 x i8] undef }
@padded = internal global { i8, i32 } { i8 7, i32 0 }
@lanes = internal global <2 x i32> <i32 7, i32 poison>
@whole = internal global { i8, [7 x i8] } { i8 7, [7 x i8] zeroinitializer }

define i8 @keep_store_over_undef(i64 %i) local_unnamed_addr {
  store i64 7, ptr @partly, align 1
  %p = getelementptr i8, ptr @partly, i64 %i
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @keep_store_over_padding(i64 %i) local_unnamed_addr {
  store i64 7, ptr @padded, align 1
  %p = getelementptr i8, ptr @padded, i64 %i
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @keep_store_over_a_poison_lane(i64 %i) local_unnamed_addr {
  store i64 7, ptr @lanes, align 1
  %p = getelementptr i8, ptr @lanes, i64 %i
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @change_store_of_the_same_bytes(i64 %i) local_unnamed_addr {
  store i64 7, ptr @whole, align 1
  %p = getelementptr i8, ptr @whole, i64 %i
  %v = load i8, ptr %p
  ret i8 %v
}
