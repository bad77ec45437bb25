@squares = internal global [3 x i32] [i32 1, i32 4, i32 9]
@end = internal global ptr getelementptr inbounds nuw (i8, ptr @squares, i64 12)
@half_done = internal global i32 0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 2, ptr @keep_second, ptr null }, { i32, ptr, ptr } { i32 3, ptr @keep_third, ptr null }]

declare void @outside()

define internal void @keep_second() {
  store i32 1, ptr @half_done
  call void @outside()
  ret void
}

define internal void @keep_third() {
  store i32 2, ptr @half_done
  ret void
}

declare void @show(ptr, ptr, ptr)

define i32 @main() local_unnamed_addr {
  call void @show(ptr @squares, ptr @end, ptr @half_done)
  ret i32 0
}
