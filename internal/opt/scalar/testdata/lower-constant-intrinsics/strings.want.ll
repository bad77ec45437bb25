@text = constant [6 x i8] c"hello\00"

declare ptr @strndup(ptr, i64)

define i64 @change_cut_short() {
  %p = call ptr @strndup(ptr @text, i64 3)
  ret i64 4
}

define i64 @change_copied_whole() {
  %p = call ptr @strndup(ptr @text, i64 -1)
  ret i64 6
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
