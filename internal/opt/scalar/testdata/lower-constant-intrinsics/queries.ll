define i64 @change_both(i32 %x) {
entry:
  %buffer = alloca [16 x i8]
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  br i1 %known, label %immediate, label %general
immediate:
  ret i64 0
general:
  %rest = getelementptr i8, ptr %buffer, i64 4
  %size = call i64 @llvm.objectsize.i64.p0(ptr %rest, i1 false, i1 true, i1 false)
  ret i64 %size
}

define i32 @keep_no_query(i32 %x) {
  ret i32 %x
}
