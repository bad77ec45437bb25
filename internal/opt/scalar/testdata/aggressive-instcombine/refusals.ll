target triple = "x86_64-unknown-linux-gnu"

define i16 @keep_loads_across_a_store(ptr %p, ptr %q) {
  %a = load i8, ptr %p
  store i8 0, ptr %q
  %p1 = getelementptr i8, ptr %p, i64 1
  %b = load i8, ptr %p1
  %x = zext i8 %a to i16
  %y = zext i8 %b to i16
  %s = shl i16 %y, 8
  %r = or i16 %x, %s
  ret i16 %r
}

define i16 @keep_loads_with_a_gap(ptr %p) {
  %a = load i8, ptr %p
  %p1 = getelementptr i8, ptr %p, i64 2
  %b = load i8, ptr %p1
  %x = zext i8 %a to i16
  %y = zext i8 %b to i16
  %s = shl i16 %y, 8
  %r = or i16 %x, %s
  ret i16 %r
}

define i8 @keep_stores_across_a_load(ptr %p, ptr %q, i16 %w) {
  %a = trunc i16 %w to i8
  store i8 %a, ptr %p
  %r = load i8, ptr %q
  %s = lshr i16 %w, 8
  %b = trunc i16 %s to i8
  %p1 = getelementptr i8, ptr %p, i64 1
  store i8 %b, ptr %p1
  ret i8 %r
}

define void @keep_stores_across_an_exit(ptr %p, i16 %w) {
  %a = trunc i16 %w to i8
  store i8 %a, ptr %p
  call void @may_not_return()
  %s = lshr i16 %w, 8
  %b = trunc i16 %s to i8
  %p1 = getelementptr i8, ptr %p, i64 1
  store i8 %b, ptr %p1
  ret void
}

define i8 @change_narrow_to_a_width_between(i8 %a, i8 %b) {
  %x = zext i8 %a to i32
  %y = zext i8 %b to i32
  %s = add i32 %x, %y
  %h = lshr i32 %s, 1
  %r = trunc i32 %h to i8
  ret i8 %r
}

define i8 @keep_high_bits_shifted_down(i64 %a) {
  %x = trunc i64 %a to i32
  %h = lshr i32 %x, 1
  %r = trunc i32 %h to i8
  ret i8 %r
}

define i8 @keep_signed_quotient(i8 %a, i8 %b) {
  %x = sext i8 %a to i32
  %y = sext i8 %b to i32
  %q = sdiv i32 %x, %y
  %r = trunc i32 %q to i8
  ret i8 %r
}

define i8 @keep_part_used_wide(i8 %a, ptr %p) {
  %x = zext i8 %a to i32
  %s = add i32 %x, 1
  store i32 %s, ptr %p
  %m = mul i32 %s, %s
  %r = trunc i32 %m to i8
  ret i8 %r
}

declare void @may_not_return() memory(none)
