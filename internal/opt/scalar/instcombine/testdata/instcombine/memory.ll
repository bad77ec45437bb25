target datalayout = "e-n8:16:32:64"
@line = private constant [7 x i8] c"hello\0A\00"
@table = private constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 4
declare i32 @printf(ptr, ...)
declare i64 @strlen(ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare ptr @malloc(i64)
declare void @free(ptr)

define i64 @change_library() {
  %unused = call i32 (ptr, ...) @printf(ptr @line)
  %n = call i64 @strlen(ptr @line)
  ret i64 %n
}

define i64 @keep_nobuiltin() {
  %n = call i64 @strlen(ptr @line) nobuiltin
  ret i64 %n
}

define i1 @change_short_memcmp(ptr %p, ptr %q) {
  %order = call i32 @memcmp(ptr %p, ptr %q, i64 4)
  %same = icmp eq i32 %order, 0
  ret i1 %same
}

define void @keep_small_copy_where_there_are_no_vectors(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret void
}

define void @keep_volatile_copy(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 true)
  ret void
}

define void @change_dead_allocation(i8 %x) {
  %p = call ptr @malloc(i64 4)
  store i8 %x, ptr %p
  call void @free(ptr %p)
  ret void
}

define i32 @change_copy_of_constant(i64 %i) {
  %copy = alloca [4 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 16, i1 false)
  %index = and i64 %i, 3
  %at = getelementptr inbounds i32, ptr %copy, i64 %index
  %r = load i32, ptr %at
  ret i32 %r
}

define i8 @keep_load_after_possible_alias(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}

@zeros = constant [4 x [4 x i32]] zeroinitializer

define i32 @change_any_element_of_zeros(i64 %i, i64 %j) {
  %row = getelementptr [4 x i32], ptr @zeros, i64 %i
  %p = getelementptr i32, ptr %row, i64 %j
  %r = load i32, ptr %p
  ret i32 %r
}
