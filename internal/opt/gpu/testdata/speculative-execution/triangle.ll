define void @change_add(i1 %c, i32 %x, i32 %y, ptr %p) {
entry:
  br i1 %c, label %then, label %end
then:
  %t = add i32 %x, %y
  store i32 %t, ptr %p
  br label %end
end:
  ret void
}

define void @keep_division(i1 %c, i32 %x, i32 %y, ptr %p) {
entry:
  br i1 %c, label %then, label %end
then:
  %t = udiv i32 %x, %y
  store i32 %t, ptr %p
  br label %end
end:
  ret void
}
