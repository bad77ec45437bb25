target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-macosx"

@a = private constant [2 x i8] c"a\00"
@b = private constant [3 x i8] c"bc\00"
@elsewhere = external constant i8
@mixed = private constant [2 x ptr] [ptr @a, ptr @elsewhere]
@public = constant [2 x ptr] [ptr @a, ptr @b]
@names.rel = private unnamed_addr constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @names.rel to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @b, i64 1) to i64), i64 ptrtoint (ptr @names.rel to i64)) to i32)], align 4

define ptr @change(i8 %i) {
  %1 = sext i8 %i to i32
  %2 = shl i32 %1, 2
  %name = call ptr @llvm.load.relative.i32(ptr @names.rel, i32 %2)
  ret ptr %name
}

define ptr @keep_distant_member(i64 %i) {
  %entry = getelementptr inbounds ptr, ptr @mixed, i64 %i
  %name = load ptr, ptr %entry
  ret ptr %name
}

define ptr @keep_public_table(i64 %i) {
  %entry = getelementptr inbounds ptr, ptr @public, i64 %i
  %name = load ptr, ptr %entry
  ret ptr %name
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare ptr @llvm.load.relative.i32(ptr, i32) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
