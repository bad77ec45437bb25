declare void @use(ptr)

; Function Attrs: noinline optnone
define void @change_even_optnone(i8 %n) #0 {
  %1 = call ptr @llvm.stacksave.p0()
  %buffer = alloca i8, i8 %n
  call void @use(ptr %buffer)
  call void @llvm.stackrestore.p0(ptr %1)
  ret void
}

define void @ordinary() {
  ret void
}

define void @keep_ordinary() {
  call void @ordinary()
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

attributes #0 = { noinline optnone }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
