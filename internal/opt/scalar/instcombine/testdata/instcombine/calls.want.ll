target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@line = constant [4 x i8] c"%s\0A\00"
@dot = constant [2 x i8] c".\00"
@abc = constant [4 x i8] c"abc\00"

define void @change_assumed_both(i1 %a, i1 %b) {
  call void @llvm.assume(i1 %a)
  call void @llvm.assume(i1 %b)
  ret void
}

define void @change_assumed_twice(i8 %x) {
  %a = icmp ult i8 %x, 4
  call void @llvm.assume(i1 %a)
  ret void
}

define void @change_empty_lifetime(ptr %p) {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @use(ptr %a)
  ret void
}

; Function Attrs: sanitize_address
define void @keep_lifetime_for_the_sanitizer() #0 {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @use(ptr %a)
  ret void
}

define void @change_stack_restored_at_once() {
  ret void
}

define void @change_counted_alloca() {
  %a = alloca [4 x i16], align 2
  call void @use(ptr %a)
  ret void
}

define ptr @change_returned_argument(ptr %p) {
  %r = call ptr @same(ptr %p)
  ret ptr %p
}

define float @change_known_sign(float %x) {
  %r = call float @llvm.fabs.f32(float %x)
  ret float %r
}

define void @change_empty_copy(ptr %p, ptr %q) {
  ret void
}

define void @change_small_fill(ptr %p) {
  store i32 16843009, ptr %p, align 1
  ret void
}

define void @change_move_from_a_constant(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @abc, i64 3, i1 false)
  ret void
}

define i32 @change_one_byte_compared(ptr %p, ptr %q) {
  %1 = load i8, ptr %p, align 1
  %2 = load i8, ptr %q, align 1
  %s = icmp ult i8 %1, %2
  %z = zext i1 %s to i32
  ret i32 %z
}

define i1 @change_only_equality(ptr %p, ptr %q, i64 %n) {
  %r = call i32 @bcmp(ptr %p, ptr %q, i64 %n)
  %z = icmp eq i32 %r, 0
  ret i1 %z
}

define i32 @keep_order_of_words(ptr %p, ptr %q) {
  %r = call i32 @memcmp(ptr %p, ptr %q, i64 4)
  ret i32 %r
}

define void @change_printed_lines() {
  %1 = call i32 @puts(ptr @abc)
  %2 = call i32 @putchar(i32 46)
  ret void
}

define float @change_root_in_float(float %x) {
  %r = call float @llvm.sqrt.f32(float %x)
  ret float %r
}

define i1 @change_compared_in_float(float %x) {
  %r = fcmp olt float %x, 5.000000e-01
  ret i1 %r
}

define i1 @keep_bound_that_is_no_float(float %x) {
  %w = fpext float %x to double
  %r = fcmp olt double %w, 1.000000e-01
  ret i1 %r
}

define ptr @change_offsets_meet(ptr %p, i64 %i) {
  %1 = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i8, ptr %1, i64 12
  ret ptr %r
}

define ptr @change_index_divided_exactly(ptr %p, i64 %bytes) {
  %r = getelementptr i8, ptr %p, i64 %bytes
  ret ptr %r
}

define ptr @keep_index_that_may_wrap(ptr %p, i32 %i) {
  %s = add i32 %i, 1
  %w = sext i32 %s to i64
  %r = getelementptr i32, ptr %p, i64 %w
  ret ptr %r
}

declare void @use(ptr)

declare ptr @same(ptr returned)

declare i32 @memcmp(ptr, ptr, i64)

declare i32 @printf(ptr, ...)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare i32 @bcmp(ptr readonly captures(none), ptr readonly captures(none), i64) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nofree nounwind
declare i32 @putchar(i32) #8

; Function Attrs: nofree nounwind
declare i32 @puts(ptr readonly captures(none)) #8

attributes #0 = { sanitize_address }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind willreturn }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #8 = { nofree nounwind }
