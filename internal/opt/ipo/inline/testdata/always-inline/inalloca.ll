target triple = "i686-pc-windows-msvc"

declare void @use(ptr)

define internal void @takes(ptr inalloca(<{ i32 }>) %arguments) alwaysinline {
  call void @use(ptr %arguments)
  ret void
}

define void @change_arguments_stay_in_place() {
  %stack = call ptr @llvm.stacksave.p0()
  %arguments = alloca inalloca <{ i32 }>
  store i32 1, ptr %arguments
  call void @takes(ptr inalloca(<{ i32 }>) %arguments)
  call void @llvm.stackrestore.p0(ptr %stack)
  ret void
}
