target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-macosx14"

declare void @work()

declare ptr @make()

define i64 @change_deopt(i1 %c) {
  call void @work()
  call void @work() [ "deopt"(i32 0, i1 %c, i32 2) ]
  br i1 %c, label %fast, label %slow

fast:                                             ; preds = %0
  br label %1

slow:                                             ; preds = %0
  %r = call i64 (...) @llvm.experimental.deoptimize.i64(i32 9) [ "deopt"(i32 0, i1 %c, i32 3) ]
  ret i64 %r

1:                                                ; preds = %fast
  %wide = zext i32 1 to i64
  ret i64 %wide
}

; Function Attrs: alwaysinline
define void @works() #0 {
  call void @work()
  ret void
}

define void @change_checked_target() {
  call void @work()
  ret void
}

define ptr @change_attached_call() {
  %object = call ptr @make()
  %1 = call ptr @llvm.objc.retainAutoreleasedReturnValue(ptr %object)
  ret ptr %object
}

declare i32 @llvm.experimental.deoptimize.i32(...)

declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)

declare i64 @llvm.experimental.deoptimize.i64(...)

attributes #0 = { alwaysinline }
