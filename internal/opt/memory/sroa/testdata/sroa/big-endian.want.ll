target datalayout = "E-i64:64-n8:16:32:64-S128"

define i16 @change_part_of_whole(i64 %a) {
  %1 = lshr i64 %a, 32
  %2 = trunc i64 %1 to i16
  ret i16 %2
}

define i32 @change_parts_into_whole(i8 %a, i24 %b) {
  %1 = zext i8 %a to i32
  %2 = shl nuw i32 %1, 24
  %3 = zext i24 %b to i32
  %r = or disjoint i32 %2, %3
  ret i32 %r
}
