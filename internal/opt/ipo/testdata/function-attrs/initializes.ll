define void @plain(ptr %p) {
  store i32 1, ptr %p
  %q = getelementptr i8, ptr %p, i64 8
  call void @llvm.memset.p0.i64(ptr %q, i8 0, i64 4, i1 false)
  ret void
}

; The first access must be a write that is neither atomic nor volatile.
define void @atomic_first(ptr %p) {
  store atomic i32 1, ptr %p unordered, align 4
  store i32 2, ptr %p
  ret void
}

define void @volatile_first(ptr %p) {
  store volatile i32 1, ptr %p
  ret void
}

define i32 @read_first(ptr %p) {
  %old = load i32, ptr %p
  store i32 1, ptr %p
  ret i32 %old
}

define void @only_sometimes(ptr %p, i1 %c) {
entry:
  br i1 %c, label %then, label %exit
then:
  store i32 1, ptr %p
  br label %exit
exit:
  ret void
}
