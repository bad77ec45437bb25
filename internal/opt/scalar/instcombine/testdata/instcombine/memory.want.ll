target datalayout = "e-n8:16:32:64"

@line = private constant [7 x i8] c"hello\0A\00"
@table = private constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 4
@zeros = constant [4 x [4 x i32]] zeroinitializer
@str = private unnamed_addr constant [6 x i8] c"hello\00", align 1

declare i32 @printf(ptr, ...)

declare i64 @strlen(ptr)

declare i32 @memcmp(ptr, ptr, i64)

declare ptr @malloc(i64)

declare void @free(ptr)

define i64 @change_library() {
  %1 = call i32 @puts(ptr @str)
  ret i64 6
}

define i64 @keep_nobuiltin() {
  %n = call i64 @strlen(ptr @line) #2
  ret i64 %n
}

define i1 @change_short_memcmp(ptr %p, ptr %q) {
  %1 = load i32, ptr %p, align 1
  %2 = load i32, ptr %q, align 1
  %same = icmp eq i32 %1, %2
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
  ret void
}

define i32 @change_copy_of_constant(i64 %i) {
  %index = and i64 %i, 3
  %at = getelementptr inbounds nuw i32, ptr @table, i64 %index
  %r = load i32, ptr %at
  ret i32 %r
}

define i8 @keep_load_after_possible_alias(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}

define i32 @change_any_element_of_zeros(i64 %i, i64 %j) {
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nofree nounwind
declare i32 @puts(ptr readonly captures(none)) #1

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nofree nounwind }
attributes #2 = { nobuiltin }
