@stage = internal unnamed_addr global i32 0

declare i32 @setjmp(ptr) returns_twice
declare void @fail()

; After the jump, the variable is 2. On the stack it would be indeterminate.
define i32 @main(i32 %argc, ptr %env) local_unnamed_addr norecurse {
entry:
  store i32 1, ptr @stage
  %r = call i32 @setjmp(ptr %env)
  %first = icmp eq i32 %r, 0
  br i1 %first, label %try, label %failed
try:
  store i32 2, ptr @stage
  call void @fail()
  ret i32 0
failed:
  %reached = load i32, ptr @stage
  ret i32 %reached
}
