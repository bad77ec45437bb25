target datalayout = "e-i64:64-n8:16:32:64-S128"

declare void @use(ptr)

define i32 @change_copied_struct(ptr %src, ptr %dst) {
  %s.8 = alloca [24 x i8], align 8
  %1 = load <4 x i8>, ptr %src, align 8
  %2 = getelementptr inbounds nuw i8, ptr %src, i64 4
  %3 = load <4 x i8>, ptr %2, align 4
  %4 = getelementptr inbounds nuw i8, ptr %src, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %s.8, ptr align 8 %4, i64 24, i1 false)
  %x = bitcast <4 x i8> %3 to i32
  store <4 x i8> <i8 7, i8 0, i8 0, i8 0>, ptr %dst, align 1
  %5 = getelementptr inbounds nuw i8, ptr %dst, i64 4
  store <4 x i8> %3, ptr %5, align 1
  %6 = getelementptr inbounds nuw i8, ptr %dst, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %6, ptr align 8 %s.8, i64 24, i1 false)
  ret i32 %x
}

define i64 @change_halves_into_whole(i32 %a, i32 %b) {
  %1 = zext i32 %a to i64
  %2 = zext i32 %b to i64
  %3 = shl nuw i64 %2, 32
  %r = or disjoint i64 %1, %3
  ret i64 %r
}

define i64 @change_union(i64 %a, i8 %b) {
  %1 = freeze i64 %a
  %2 = and i64 %1, -256
  %3 = freeze i8 %b
  %4 = zext i8 %3 to i64
  %5 = or disjoint i64 %2, %4
  ret i64 %5
}

define ptr @change_type_crosses_copies(ptr %p) {
  ret ptr %p
}

define float @change_memset(i8 %byte) {
  %1 = zext i8 %byte to i32
  %2 = mul nuw i32 %1, 16843009
  %3 = bitcast i32 %2 to float
  ret float %3
}

define <4 x i32> @change_lanes(<4 x i32> %v, i32 %x, <2 x i32> %pair) {
  %1 = insertelement <4 x i32> %v, i32 %x, i64 1
  %2 = shufflevector <2 x i32> %pair, <2 x i32> poison, <4 x i32> <i32 poison, i32 poison, i32 0, i32 1>
  %3 = shufflevector <4 x i32> %1, <4 x i32> %2, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
  ret <4 x i32> %3
}

define { i32, i64 } @change_aggregate({ i32, i64 } %a) {
  %1 = extractvalue { i32, i64 } %a, 0
  %2 = extractvalue { i32, i64 } %a, 1
  %3 = insertvalue { i32, i64 } poison, i32 1, 0
  %r = insertvalue { i32, i64 } %3, i64 %2, 1
  ret { i32, i64 } %r
}

define i32 @change_copy_within(i32 %a) {
  ret i32 %a
}

define i32 @change_beside_volatile(i32 %a) {
  %s.0 = alloca [4 x i8], align 4
  store volatile i32 1, ptr %s.0, align 4
  ret i32 %a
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

define i64 @change_overwritten_poison(i64 noundef %whole, i32 %maybe, i32 noundef %low) {
  %1 = freeze i64 %whole
  %2 = and i64 %1, -4294967296
  %3 = freeze i32 %maybe
  %4 = zext i32 %3 to i64
  %5 = or disjoint i64 %2, %4
  %6 = freeze i64 %5
  %7 = and i64 %6, -4294967296
  %8 = zext i32 %low to i64
  %9 = or disjoint i64 %7, %8
  ret i64 %9
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
