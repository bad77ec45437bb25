target triple = "x86_64-apple-macosx14"

declare void @work()
declare ptr @make()

define internal i32 @speculates(i1 %c) alwaysinline {
  call void @work()
  call void @work() [ "deopt"(i32 2) ]
  br i1 %c, label %fast, label %slow
fast:
  ret i32 1
slow:
  %r = call i32 (...) @llvm.experimental.deoptimize.i32(i32 9) [ "deopt"(i32 3) ]
  ret i32 %r
}

define i64 @change_deopt(i1 %c) {
  %r = call i32 @speculates(i1 %c) [ "deopt"(i32 0, i1 %c) ]
  %wide = zext i32 %r to i64
  ret i64 %wide
}

define void @works() alwaysinline {
  call void @work()
  ret void
}

define void @change_checked_target() {
  call void @works() [ "kcfi"(i32 42) ]
  ret void
}

define internal ptr @makes() alwaysinline {
  %object = call ptr @make()
  ret ptr %object
}

define ptr @change_attached_call() {
  %object = call ptr @makes() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
  ret ptr %object
}

declare i32 @llvm.experimental.deoptimize.i32(...)
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
