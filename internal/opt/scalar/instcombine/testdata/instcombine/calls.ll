target triple = "x86_64-unknown-linux-gnu"

@line = constant [4 x i8] c"%s\0A\00"
@dot = constant [2 x i8] c".\00"
@abc = constant [4 x i8] c"abc\00"

define void @change_assumed_both(i1 %a, i1 %b) {
  %both = and i1 %a, %b
  call void @llvm.assume(i1 %both)
  ret void
}

define void @change_assumed_twice(i8 %x) {
  %a = icmp ult i8 %x, 4
  call void @llvm.assume(i1 %a)
  %b = icmp ult i8 %x, 9
  call void @llvm.assume(i1 %b)
  ret void
}

define void @change_empty_lifetime(ptr %p) {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @use(ptr %a)
  ret void
}

define void @keep_lifetime_for_the_sanitizer() sanitize_address {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @use(ptr %a)
  ret void
}

define void @change_stack_restored_at_once() {
  %s = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %s)
  ret void
}

define void @change_counted_alloca() {
  %a = alloca i16, i32 4
  call void @use(ptr %a)
  ret void
}

define ptr @change_returned_argument(ptr %p) {
  %r = call ptr @same(ptr %p)
  ret ptr %r
}

define float @change_known_sign(float %x) {
  %r = call float @llvm.copysign.f32(float %x, float 2.0)
  ret float %r
}

define void @change_empty_copy(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 false)
  ret void
}

define void @change_small_fill(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}

define void @change_move_from_a_constant(ptr %p) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr @abc, i64 3, i1 false)
  ret void
}

define i32 @change_one_byte_compared(ptr %p, ptr %q) {
  %r = call i32 @memcmp(ptr %p, ptr %q, i64 1)
  %s = icmp slt i32 %r, 0
  %z = zext i1 %s to i32
  ret i32 %z
}

define i1 @change_only_equality(ptr %p, ptr %q, i64 %n) {
  %r = call i32 @memcmp(ptr %p, ptr %q, i64 %n)
  %z = icmp eq i32 %r, 0
  ret i1 %z
}

define i32 @keep_order_of_words(ptr %p, ptr %q) {
  %r = call i32 @memcmp(ptr %p, ptr %q, i64 4)
  ret i32 %r
}

define void @change_printed_lines() {
  %a = call i32 (ptr, ...) @printf(ptr @line, ptr @abc)
  %b = call i32 (ptr, ...) @printf(ptr @dot)
  ret void
}

define float @change_root_in_float(float %x) {
  %w = fpext float %x to double
  %s = call double @llvm.sqrt.f64(double %w)
  %r = fptrunc double %s to float
  ret float %r
}

define i1 @change_compared_in_float(float %x) {
  %w = fpext float %x to double
  %r = fcmp olt double %w, 0.5
  ret i1 %r
}

define i1 @keep_bound_that_is_no_float(float %x) {
  %w = fpext float %x to double
  %r = fcmp olt double %w, 0.1
  ret i1 %r
}

define ptr @change_offsets_meet(ptr %p, i64 %i) {
  %a = getelementptr inbounds i8, ptr %p, i64 4
  %b = getelementptr inbounds i32, ptr %a, i64 %i
  %r = getelementptr inbounds i8, ptr %b, i64 8
  ret ptr %r
}

define ptr @change_index_divided_exactly(ptr %p, i64 %bytes) {
  %i = ashr exact i64 %bytes, 2
  %r = getelementptr i32, ptr %p, i64 %i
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
