define internal i32 @change_recursion(i32 range(i32 0, 102) %n) {
  %small = icmp slt i32 %n, 2
  br i1 %small, label %base, label %step

step:                                             ; preds = %0
  %less = sub nsw i32 %n, 2
  %r = call i32 @change_recursion(i32 %less)
  ret i32 %r

base:                                             ; preds = %0
  %half = udiv i32 %n, 2
  ret i32 %half
}

define internal i1 @change_checked(i32 range(i32 0, 10) %i) {
  ret i1 true
}

define internal i1 @checked_the_other_way(i32 range(i32 10, 0) %i) {
  %inside = icmp ult i32 %i, 16
  ret i1 %inside
}

define i1 @caller(i32 %i, ptr %out) {
  %r = call i32 @change_recursion(i32 101)
  store i32 %r, ptr %out
  %small = icmp ult i32 %i, 10
  br i1 %small, label %yes, label %no

yes:                                              ; preds = %0
  %a = call i1 @change_checked(i32 %i)
  ret i1 true

no:                                               ; preds = %0
  %b = call i1 @checked_the_other_way(i32 %i)
  ret i1 %b
}
