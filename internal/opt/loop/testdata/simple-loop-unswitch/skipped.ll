; The code after the loop uses a variable whose life starts in the header.
define i32 @keep_lifetime_start(i1 %leave, ptr %p) {
entry:
  %x = alloca i32
  br label %loop
loop:
  call void @llvm.lifetime.start.p0(ptr %x)
  br i1 %leave, label %exit, label %body
body:
  store volatile i32 0, ptr %p
  call void @llvm.lifetime.end.p0(ptr %x)
  br label %loop
exit:
  store i32 7, ptr %x
  %result = load i32, ptr %x
  ret i32 %result
}

; The threads that leave at once take part in the first vote.
define void @keep_convergent(i1 %leave, ptr %p) {
entry:
  br label %loop
loop:
  %votes = call i32 @vote()
  br i1 %leave, label %exit, label %body
body:
  store volatile i32 %votes, ptr %p
  br label %loop
exit:
  ret void
}

define void @keep_token(i1 %leave, ptr %p) {
entry:
  br label %loop
loop:
  %token = call token @llvm.make.token()
  br i1 %leave, label %exit, label %body
body:
  store volatile i32 0, ptr %p
  br label %loop
exit:
  call void @llvm.take.token(token %token)
  ret void
}

declare i32 @vote() convergent memory(none) nounwind willreturn
declare token @llvm.make.token() memory(none) nounwind willreturn
declare void @llvm.take.token(token)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
