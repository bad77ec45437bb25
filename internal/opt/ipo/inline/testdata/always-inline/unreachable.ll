; Unreachable code may pass a call its own result.
define i32 @change_own_result(i1 %c) {
  ret i32 0
dead:
  %x = call i32 @choose(i32 %x, i1 true)
  %y = call i32 @choose(i32 %y, i1 %c)
  br label %dead
}

define internal i32 @choose(i32 %x, i1 %c) alwaysinline {
  br i1 %c, label %same, label %one
same:
  ret i32 %x
one:
  ret i32 1
}
