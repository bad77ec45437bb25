@vtable = constant [3 x ptr] zeroinitializer, !type !{i64 16, !"A"}

define i1 @change_member() {
  %ok = call i1 @llvm.type.test(ptr getelementptr (i8, ptr @vtable, i64 16), metadata !"A")
  ret i1 %ok
}

define i1 @keep_other_offset() {
  %ok = call i1 @llvm.type.test(ptr getelementptr (i8, ptr @vtable, i64 8), metadata !"A")
  ret i1 %ok
}

define i1 @keep_other_type() {
  %ok = call i1 @llvm.type.test(ptr getelementptr (i8, ptr @vtable, i64 16), metadata !"B")
  ret i1 %ok
}

declare i1 @llvm.type.test(ptr, metadata)
