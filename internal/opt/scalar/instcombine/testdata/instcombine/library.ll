target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@few = constant [2 x i8] c"\FF "
@close = constant [7 x i8] c" \09\0A,.;\00"
@far = constant [5 x i8] c" az{\00"
declare ptr @memchr(ptr, i32, i64)
declare x86_fp80 @logl(x86_fp80)

define i1 @change_few_bytes(i32 %c) {
  %p = call ptr @memchr(ptr @few, i32 %c, i64 2)
  %r = icmp ne ptr %p, null
  ret i1 %r
}

define i1 @change_bytes_within_a_word(i32 %c) {
  %p = call ptr @memchr(ptr @close, i32 %c, i64 7)
  %r = icmp ne ptr %p, null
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
  %r = call x86_fp80 @logl(x86_fp80 0xK40008000000000000000)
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
  %r = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 8)
  ret { i32, i1 } %r
}
