declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)

define internal ptr @keep_result(ptr %p) {
  ret ptr %p
}

define void @keep_call(ptr %p) {
  %r = call ptr @keep_result(ptr %p) [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
  ret void
}
