target triple = "i686-pc-windows-msvc"

declare void @use(ptr)

define void @change_arguments_stay_in_place() {
  %stack = call ptr @llvm.stacksave.p0()
  %arguments = alloca inalloca <{ i32 }>
  store i32 1, ptr %arguments
  call void @use(ptr %arguments)
  call void @llvm.stackrestore.p0(ptr %stack)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #0

attributes #0 = { nocallback nofree nosync nounwind willreturn }
