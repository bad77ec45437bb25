define void @change_scope() {
  %saved = call ptr @llvm.stacksave.p0()
  %buffer = alloca i32, i32 8
  store i32 0, ptr %buffer
  call void @llvm.stackrestore.p0(ptr %saved)
  ret void
}
