target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@few = constant [2 x i8] c"\FF "
@close = constant [7 x i8] c" \09\0A,.;\00"
@far = constant [5 x i8] c" az{\00"

declare ptr @memchr(ptr, i32, i64)

declare x86_fp80 @logl(x86_fp80)

define i1 @change_few_bytes(i32 %c) {
  %1 = freeze i32 %c
  %2 = trunc i32 %1 to i8
  %3 = icmp eq i8 %2, 32
  %4 = icmp eq i8 %2, -1
  %r = or i1 %3, %4
  ret i1 %r
}

define i1 @change_bytes_within_a_word(i32 %c) {
  %1 = freeze i32 %c
  %2 = trunc i32 %1 to i8
  %3 = zext i8 %2 to i64
  %4 = icmp ult i8 %2, 64
  %5 = lshr i64 576548717528614401, %3
  %6 = trunc i64 %5 to i1
  %r = select i1 %4, i1 %6, i1 false
  ret i1 %r
}

define i1 @keep_bytes_far_apart(i32 %c) {
  %p = call ptr @memchr(ptr @far, i32 %c, i64 5)
  %r = icmp ne ptr %p, null
  ret i1 %r
}

define ptr @keep_position(i32 %c) {
  %p = call ptr @memchr(ptr @few, i32 %c, i64 2)
  ret ptr %p
}

define x86_fp80 @change_logarithm_that_cannot_fail() {
  %r = call x86_fp80 @llvm.log.f80(x86_fp80 0xK40008000000000000000)
  ret x86_fp80 %r
}

define x86_fp80 @keep_logarithm_of_zero() {
  %r = call x86_fp80 @logl(x86_fp80 0xK00000000000000000000)
  ret x86_fp80 %r
}

define x86_fp80 @keep_logarithm_of_negative() {
  %r = call x86_fp80 @logl(x86_fp80 0xKC0008000000000000000)
  ret x86_fp80 %r
}

define { i32, i1 } @change_checked_scaling(i32 noundef %x) {
  %1 = shl i32 %x, 3
  %2 = icmp ugt i32 %x, 536870911
  %3 = insertvalue { i32, i1 } poison, i1 %2, 1
  %r = insertvalue { i32, i1 } %3, i32 %1, 0
  ret { i32, i1 } %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare x86_fp80 @llvm.log.f80(x86_fp80) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
