target datalayout = "e-i64:64-n8:16:32:64-S128"
declare void @use(ptr)

define i32 @change_copied_struct(ptr %src, ptr %dst) {
  %s = alloca { i32, i32, [24 x i8] }, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr align 8 %src, i64 32, i1 false)
  %f = getelementptr inbounds i8, ptr %s, i64 4
  %x = load i32, ptr %f
  store i32 7, ptr %s
  call void @llvm.memcpy.p0.p0.i64(ptr %dst, ptr %s, i64 32, i1 false)
  ret i32 %x
}

define i64 @change_halves_into_whole(i32 %a, i32 %b) {
  %s = alloca i64
  %high = getelementptr inbounds i8, ptr %s, i64 4
  store i32 %a, ptr %s
  store i32 %b, ptr %high
  %r = load i64, ptr %s
  ret i64 %r
}

define i64 @change_union(i64 %a, i8 %b) {
  %u = alloca i64
  store i64 %a, ptr %u
  store i8 %b, ptr %u
  %r = load i64, ptr %u
  ret i64 %r
}

; The pointer keeps its type through a buffer that is only copied.
define ptr @change_type_crosses_copies(ptr %p) {
  %buffer = alloca [8 x i8], align 8
  %a = alloca [8 x i8], align 8
  %b = alloca [8 x i8], align 8
  store ptr %p, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %buffer, ptr %a, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %buffer, i64 8, i1 false)
  %r = load ptr, ptr %b
  ret ptr %r
}

define float @change_memset(i8 %byte) {
  %s = alloca [4 x float]
  call void @llvm.memset.p0.i64(ptr %s, i8 %byte, i64 16, i1 false)
  %f = getelementptr inbounds i8, ptr %s, i64 8
  %r = load float, ptr %f
  ret float %r
}

define <4 x i32> @change_lanes(<4 x i32> %v, i32 %x, <2 x i32> %pair) {
  %s = alloca <4 x i32>
  store <4 x i32> %v, ptr %s
  %one = getelementptr inbounds i8, ptr %s, i64 4
  store i32 %x, ptr %one
  %two = getelementptr inbounds i8, ptr %s, i64 8
  store <2 x i32> %pair, ptr %two
  %r = load <4 x i32>, ptr %s
  ret <4 x i32> %r
}

define { i32, i64 } @change_aggregate({ i32, i64 } %a) {
  %s = alloca { i32, i64 }
  store { i32, i64 } %a, ptr %s
  store i32 1, ptr %s
  %r = load { i32, i64 }, ptr %s
  ret { i32, i64 } %r
}

define i32 @change_copy_within(i32 %a) {
  %s = alloca [2 x i32]
  %f = getelementptr inbounds i8, ptr %s, i64 4
  store i32 %a, ptr %s
  call void @llvm.memcpy.p0.p0.i64(ptr %f, ptr %s, i64 4, i1 false)
  %r = load i32, ptr %f
  ret i32 %r
}

define i32 @change_beside_volatile(i32 %a) {
  %s = alloca [2 x i32]
  %f = getelementptr inbounds i8, ptr %s, i64 4
  store volatile i32 1, ptr %s
  store i32 %a, ptr %f
  %r = load i32, ptr %f
  ret i32 %r
}

define i32 @keep_variable_index(i64 %i) {
  %s = alloca [2 x i32]
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 8, i1 false)
  %f = getelementptr i32, ptr %s, i64 %i
  %r = load i32, ptr %f
  ret i32 %r
}

define void @keep_escaped_field() {
  %s = alloca [2 x i32]
  %f = getelementptr inbounds i8, ptr %s, i64 4
  store i32 1, ptr %s
  call void @use(ptr %f)
  ret void
}

; Poison that is overwritten must leave the rest of a union alone.
define i64 @change_overwritten_poison(i64 noundef %whole, i32 %maybe, i32 noundef %low) {
  %u = alloca i64
  store i64 %whole, ptr %u
  store i32 %maybe, ptr %u
  store i32 %low, ptr %u
  %v = load i64, ptr %u
  ret i64 %v
}
