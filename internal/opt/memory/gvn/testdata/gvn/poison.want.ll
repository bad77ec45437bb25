define i16 @change_part_of_a_lane(ptr %p, i32 %x) {
  %v = insertelement <4 x i32> poison, i32 %x, i32 1
  store <4 x i32> %v, ptr %p
  %q = getelementptr i8, ptr %p, i64 6
  %1 = lshr i32 %x, 16
  %half = trunc i32 %1 to i16
  ret i16 %half
}

define <2 x i32> @keep_lanes_of_an_integer(ptr %p, ptr noalias %out) {
  %whole = load i64, ptr %p
  store i64 %whole, ptr %out
  %lanes = load <2 x i32>, ptr %p
  ret <2 x i32> %lanes
}
