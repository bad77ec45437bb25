define void @change_unused(ptr %p) {
  ret void
}

define ptr @change_one_bundle(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "align"(ptr %q, i64 8) ]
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
