define void @change_unused(ptr %p) {
  %n = load i32, ptr %p
  %positive = icmp sgt i32 %n, 0
  call void @llvm.assume(i1 %positive)
  ret void
}

define ptr @change_one_bundle(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p), "align"(ptr %q, i64 8) ]
  ret ptr %q
}

define i32 @keep_used(i32 %n) {
  %low = and i32 %n, 3
  %aligned = icmp eq i32 %low, 0
  call void @llvm.assume(i1 %aligned)
  ret i32 %n
}

define void @keep_false() {
  call void @llvm.assume(i1 false)
  ret void
}
