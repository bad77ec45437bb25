; The sanitiser would report a race with a load that the program does not make.
define internal i32 @keep_conditional_load(i1 %c, ptr dereferenceable(4) %p) sanitize_thread {
entry:
  br i1 %c, label %then, label %else
then:
  %x = load i32, ptr %p
  ret i32 %x
else:
  ret i32 0
}

define i32 @keep_caller(i1 %c, ptr dereferenceable(4) %p) sanitize_thread {
  %x = call i32 @keep_conditional_load(i1 %c, ptr %p)
  ret i32 %x
}
