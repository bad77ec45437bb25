define <2 x i32> @keep_undef_or_a_poison_lane(i1 %set) {
  %pair = select i1 %set, <2 x i32> <i32 1, i32 poison>, <2 x i32> undef
  ret <2 x i32> %pair
}

define <2 x i32> @change_undef_or_a_constant(i1 %set) {
  ret <2 x i32> <i32 1, i32 2>
}

define i16 @undef_aggregate(i1 %c, i1 %d) {
  %pair = select i1 %d, { i8, i8 } { i8 1, i8 2 }, { i8, i8 } { i8 2, i8 3 }
  %x = extractvalue { i8, i8 } %pair, 1
  %wide = sext i8 %x to i16
  ret i16 %wide
}
