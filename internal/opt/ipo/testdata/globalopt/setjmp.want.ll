@stage = internal unnamed_addr global i32 0

; Function Attrs: returns_twice
declare i32 @setjmp(ptr) #0

declare void @fail()

; Function Attrs: norecurse
define i32 @main(i32 %argc, ptr %env) local_unnamed_addr #1 {
entry:
  store i32 1, ptr @stage
  %r = call i32 @setjmp(ptr %env)
  %first = icmp eq i32 %r, 0
  br i1 %first, label %try, label %failed

try:                                              ; preds = %entry
  store i32 2, ptr @stage
  call void @fail()
  ret i32 0

failed:                                           ; preds = %entry
  %reached = load i32, ptr @stage
  ret i32 %reached
}

attributes #0 = { returns_twice }
attributes #1 = { norecurse }
