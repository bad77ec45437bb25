declare void @clobber()

; Each join gets one phi, which the loads after it share.
define i32 @change_loads_in_a_row(i1 %c, i1 %d, ptr %p, i32 %x) {
entry:
  store i32 %x, ptr %p
  br i1 %c, label %slow, label %first
slow:
  call void @clobber()
  br label %first
first:
  %a = load i32, ptr %p
  br i1 %d, label %slower, label %second
slower:
  call void @clobber()
  br label %second
second:
  %b = load i32, ptr %p
  %again = load i32, ptr %p
  %sum = add i32 %a, %b
  %r = mul i32 %sum, %again
  ret i32 %r
}

; The load that is added for %a promises a range, which %b must not inherit.
define i32 @change_row_with_a_promise(i1 %c, i1 %d, ptr %p, ptr noalias %out) {
entry:
  store i32 1, ptr %p
  br i1 %c, label %slow, label %first
slow:
  call void @clobber()
  br label %first
first:
  %a = load i32, ptr %p, !range !{i32 0, i32 2}
  store i32 %a, ptr %out
  br i1 %d, label %set, label %second
set:
  store i32 7, ptr %p
  br label %second
second:
  %b = load i32, ptr %p
  ret i32 %b
}
