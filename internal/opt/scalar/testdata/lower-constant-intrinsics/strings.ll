@text = constant [6 x i8] c"hello\00"

declare ptr @strndup(ptr, i64)

define i64 @change_cut_short() {
  %p = call ptr @strndup(ptr @text, i64 3)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
  ret i64 %size
}

define i64 @change_copied_whole() {
  %p = call ptr @strndup(ptr @text, i64 -1)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
  ret i64 %size
}
