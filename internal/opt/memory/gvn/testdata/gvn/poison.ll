define i16 @change_part_of_a_lane(ptr %p, i32 %x) {
  %v = insertelement <4 x i32> poison, i32 %x, i32 1
  store <4 x i32> %v, ptr %p
  %q = getelementptr i8, ptr %p, i64 6
  %half = load i16, ptr %q
  ret i16 %half
}

; One poison byte spoils all of the integer, but only one of the lanes.
define <2 x i32> @keep_lanes_of_an_integer(ptr %p, ptr noalias %out) {
  %whole = load i64, ptr %p
  store i64 %whole, ptr %out
  %lanes = load <2 x i32>, ptr %p
  ret <2 x i32> %lanes
}
