@group = internal constant { [2 x i64], [2 x i64] } { [2 x i64] [i64 1, i64 2], [2 x i64] [i64 3, i64 4] }, align 32, !type !{i64 8, !"A"}, !type !{i64 16, !"Empty"}, !type !{i64 24, !"B"}, !vcall_visibility !{i64 2}
@object = global ptr getelementptr inrange(-8, 8) (i8, ptr @group, i64 8)
@unbounded = internal constant { [2 x i64], [2 x i64] } { [2 x i64] [i64 1, i64 2], [2 x i64] [i64 3, i64 4] }
@straddled = internal constant { [2 x i64], [2 x i64] } { [2 x i64] [i64 1, i64 2], [2 x i64] [i64 3, i64 4] }
@visible = constant { [2 x i64], [2 x i64] } { [2 x i64] [i64 1, i64 2], [2 x i64] [i64 3, i64 4] }

define i64 @change_second_member() {
  %x = load i64, ptr getelementptr inrange(-8, 8) (i8, ptr @group, i64 24)
  ret i64 %x
}

define i64 @keep_also_used_whole(i64 %i) {
  %x = load i64, ptr getelementptr inrange(-8, 8) (i8, ptr @unbounded, i64 24)
  %p = getelementptr i64, ptr @unbounded, i64 %i
  %y = load i64, ptr %p
  %sum = add i64 %x, %y
  ret i64 %sum
}

define i64 @keep_range_over_two_members() {
  %x = load i64, ptr getelementptr inrange(-8, 16) (i8, ptr @straddled, i64 8)
  ret i64 %x
}

define i64 @keep_visible() {
  %x = load i64, ptr getelementptr inrange(-8, 8) (i8, ptr @visible, i64 24)
  ret i64 %x
}
