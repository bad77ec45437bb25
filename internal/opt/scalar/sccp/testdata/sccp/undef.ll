; Undef may become any value, but not poison.
define <2 x i32> @keep_undef_or_a_poison_lane(i1 %set) {
  %pair = select i1 %set, <2 x i32> <i32 1, i32 poison>, <2 x i32> undef
  ret <2 x i32> %pair
}

define <2 x i32> @change_undef_or_a_constant(i1 %set) {
  %pair = select i1 %set, <2 x i32> <i32 1, i32 2>, <2 x i32> undef
  ret <2 x i32> %pair
}

; The whole undef meets each member, so the second is in no range.
define i16 @undef_aggregate(i1 %c, i1 %d) {
  %first = select i1 %c, { i8, i8 } undef, { i8, i8 } { i8 1, i8 2 }
  %pair = select i1 %d, { i8, i8 } %first, { i8, i8 } { i8 2, i8 3 }
  %x = extractvalue { i8, i8 } %pair, 1
  %wide = sext i8 %x to i16
  ret i16 %wide
}
