target triple = "x86_64-unknown-linux-gnu"

; The padding was poison, and the store makes it undef, so the wide load is not poison.
define i8 @change_store_with_padding(ptr %p, i8 %a, i16 %b) {
  store i32 poison, ptr %p
  %s = insertvalue { i8, i16 } poison, i8 %a, 0
  %t = insertvalue { i8, i16 } %s, i16 %b, 1
  store { i8, i16 } %t, ptr %p
  %w = load i32, ptr %p
  %r = trunc i32 %w to i8
  ret i8 %r
}

define void @change_store_with_padding_at_the_end(ptr %p, { i64, i8 } %s) {
  store { i64, i8 } %s, ptr %p
  ret void
}

define void @change_store_without_padding(ptr %p, [2 x i32] %s) {
  store [2 x i32] %s, ptr %p
  ret void
}

define i32 @change_load(ptr %p) {
  %s = load { i8, i32 }, ptr %p
  %r = extractvalue { i8, i32 } %s, 1
  ret i32 %r
}

define void @keep_volatile_store(ptr %p, [2 x i32] %s) {
  store volatile [2 x i32] %s, ptr %p
  ret void
}

define i8 @change_other_member([2 x i8] %s, i8 %x) {
  %t = insertvalue [2 x i8] %s, i8 %x, 0
  %r = extractvalue [2 x i8] %t, 1
  ret i8 %r
}

define i8 @change_inner_member([2 x [2 x i8]] %s, [2 x i8] %x) {
  %t = insertvalue [2 x [2 x i8]] %s, [2 x i8] %x, 0
  %r = extractvalue [2 x [2 x i8]] %t, 0, 1
  ret i8 %r
}

define i8 @change_member_of_select(i1 %c, [2 x i8] %s, i8 %x) {
  %t = insertvalue [2 x i8] %s, i8 %x, 0
  %u = select i1 %c, [2 x i8] %t, [2 x i8] [i8 1, i8 2]
  %r = extractvalue [2 x i8] %u, 0
  ret i8 %r
}

define i8 @keep_member_of_unknown_select(i1 %c, [2 x i8] %s) {
  %u = select i1 %c, [2 x i8] %s, [2 x i8] [i8 1, i8 2]
  %r = extractvalue [2 x i8] %u, 0
  ret i8 %r
}

define i8 @change_members_of_phi(i1 %c, [2 x i8] %s) {
entry:
  br i1 %c, label %a, label %join
a:
  br label %join
join:
  %u = phi [2 x i8] [ %s, %a ], [ [i8 1, i8 2], %entry ]
  %x = extractvalue [2 x i8] %u, 0
  %y = extractvalue [2 x i8] %u, 1
  %r = mul i8 %x, %y
  ret i8 %r
}

define [2 x i8] @change_overwritten_member([2 x i8] %s, i8 %x, i8 %y) {
  %t = insertvalue [2 x i8] %s, i8 %x, 0
  %r = insertvalue [2 x i8] %t, i8 %y, 0
  ret [2 x i8] %r
}

define [2 x i8] @change_pair_put_together([2 x i8] %s, [2 x i8] %old) {
  %x = extractvalue [2 x i8] %s, 0
  %y = extractvalue [2 x i8] %s, 1
  %t = insertvalue [2 x i8] %old, i8 %x, 0
  %r = insertvalue [2 x i8] %t, i8 %y, 1
  ret [2 x i8] %r
}
