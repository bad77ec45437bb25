; Poison in a byte that only the first load reads would spread to the second.
define i32 @keep_load_across_lanes(ptr %p, ptr %out) {
  %wide = load <2 x i32>, ptr %p
  %q = getelementptr i8, ptr %p, i64 2
  %x = load i32, ptr %q, align 2
  store <2 x i32> %wide, ptr %out
  ret i32 %x
}
