declare void @look(ptr)

define i8 @change_factorial(i8 %n) {
entry:
  %last = icmp ult i8 %n, 2
  br i1 %last, label %base, label %step
step:
  %m = add i8 %n, -1
  %r = call i8 @change_factorial(i8 %m)
  %p = mul nuw i8 %r, %n
  ret i8 %p
base:
  ret i8 1
}

define void @keep_stack_in_view() {
  %slot = alloca i8
  call void @look(ptr %slot)
  call void @look(ptr null)
  ret void
}
