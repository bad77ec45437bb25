define i32 @keep_lifetime_start(i1 %leave, ptr %p) {
entry:
  %x = alloca i32
  br label %loop

loop:                                             ; preds = %body, %entry
  call void @llvm.lifetime.start.p0(ptr %x)
  br i1 %leave, label %exit, label %body

body:                                             ; preds = %loop
  store volatile i32 0, ptr %p
  call void @llvm.lifetime.end.p0(ptr %x)
  br label %loop

exit:                                             ; preds = %loop
  store i32 7, ptr %x
  %result = load i32, ptr %x
  ret i32 %result
}

define void @keep_convergent(i1 %leave, ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %body, %entry
  %votes = call i32 @vote()
  br i1 %leave, label %exit, label %body

body:                                             ; preds = %loop
  store volatile i32 %votes, ptr %p
  br label %loop

exit:                                             ; preds = %loop
  ret void
}

define void @keep_token(i1 %leave, ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %body, %entry
  %token = call token @llvm.make.token()
  br i1 %leave, label %exit, label %body

body:                                             ; preds = %loop
  store volatile i32 0, ptr %p
  br label %loop

exit:                                             ; preds = %loop
  call void @llvm.take.token(token %token)
  ret void
}

; Function Attrs: convergent nounwind willreturn memory(none)
declare i32 @vote() #0

; Function Attrs: nounwind willreturn memory(none)
declare token @llvm.make.token() #1

declare void @llvm.take.token(token)

declare void @llvm.lifetime.start.p0(ptr)

declare void @llvm.lifetime.end.p0(ptr)

attributes #0 = { convergent nounwind willreturn memory(none) }
attributes #1 = { nounwind willreturn memory(none) }
