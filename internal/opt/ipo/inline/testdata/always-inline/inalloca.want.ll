target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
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
