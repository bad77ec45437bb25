@vtable = constant [3 x ptr] zeroinitializer, !type !0

define i1 @change_member() {
  ret i1 true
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

!0 = !{i64 16, !"A"}
