target datalayout = "e-n8:16:24:32"

define i32 @keep_swapped_loads(ptr %p) {
  %p1 = getelementptr i8, ptr %p, i64 1
  %p2 = getelementptr i8, ptr %p, i64 2
  %a = load i8, ptr %p
  %b = load i8, ptr %p1
  %c = load i8, ptr %p2
  %a.wide = zext i8 %a to i32
  %b.wide = zext i8 %b to i32
  %c.wide = zext i8 %c to i32
  %high = shl i32 %a.wide, 16
  %middle = shl i32 %b.wide, 8
  %ends = or i32 %high, %c.wide
  %r = or i32 %ends, %middle
  ret i32 %r
}
