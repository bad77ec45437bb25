target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@a = constant [2 x i8] c"a\00"
@abc = constant [4 x i8] c"abc\00"
@line = constant [4 x i8] c"ab\0A\00"
@s = constant [3 x i8] c"%s\00"
@c = constant [3 x i8] c"%c\00"
@d = constant [3 x i8] c"%d\00"
@percent = constant [3 x i8] c"%%\00"
@mixed = constant [10 x i8] c"<%s> 1%%\0A\00"
@trailing = constant [3 x i8] c"1%\00"
@empty = constant [1 x i8] zeroinitializer
@str = private unnamed_addr constant [9 x i8] c"<abc> 1%\00", align 1
@str.1 = private unnamed_addr constant [8 x i8] c"<a> 1%\0A\00", align 1

declare i32 @printf(ptr, ...)

declare i32 @fprintf(ptr, ptr, ...)

declare i32 @sprintf(ptr, ptr, ...)

declare i32 @snprintf(ptr, i64, ptr, ...)

declare i32 @fputs(ptr, ptr)

declare i64 @fwrite(ptr, i64, i64, ptr)

define void @change_percent() {
  %1 = call i32 @putchar(i32 37)
  ret void
}

define void @change_literal_argument() {
  %1 = call i32 @puts(ptr @str)
  ret void
}

define void @keep_trailing_percent() {
  %1 = call i32 (ptr, ...) @printf(ptr @trailing)
  ret void
}

define i32 @keep_counted() {
  %r = call i32 (ptr, ...) @printf(ptr @a)
  ret i32 %r
}

define void @change_one_character(ptr %f) {
  %1 = call i32 @fputc(i32 97, ptr %f)
  ret void
}

define void @change_one_character_format(ptr %f) {
  %1 = call i32 @fputc(i32 97, ptr %f)
  ret void
}

define void @keep_empty_string(ptr %f) {
  %1 = call i32 @fputs(ptr @empty, ptr %f)
  ret void
}

define i64 @change_one_byte(ptr %p, ptr %f) {
  %1 = load i8, ptr %p, align 1
  %2 = freeze i8 %1
  %3 = zext i8 %2 to i32
  %4 = call i32 @fputc(i32 %3, ptr %f)
  %5 = icmp sgt i32 %4, -1
  %r = zext i1 %5 to i64
  ret i64 %r
}

define i64 @change_no_bytes(ptr %p, i64 %n, ptr %f) {
  ret i64 0
}

define i64 @keep_some_bytes(ptr %p, i64 %n, ptr %f) {
  %r = call i64 @fwrite(ptr %p, i64 1, i64 %n, ptr %f)
  ret i64 %r
}

define i32 @change_character(ptr %p, i32 %c) {
  %1 = trunc i32 %c to i8
  store i8 %1, ptr %p, align 1
  %2 = getelementptr inbounds nuw i8, ptr %p, i64 1
  store i8 0, ptr %2, align 1
  ret i32 1
}

define i32 @change_counted_string(ptr %p, ptr %q) {
  %1 = call ptr @stpcpy(ptr %p, ptr %q)
  %2 = ptrtoint ptr %1 to i64
  %3 = trunc i64 %2 to i32
  %4 = ptrtoint ptr %p to i64
  %5 = trunc i64 %4 to i32
  %r = sub i32 %3, %5
  ret i32 %r
}

define i32 @change_mixed(ptr %p) {
  store i64 2855642691690812, ptr %p, align 1
  ret i32 7
}

define i32 @change_fits(ptr %p) {
  store i32 6513249, ptr %p, align 1
  ret i32 3
}

define i32 @change_truncated(ptr %p) {
  store i16 25185, ptr %p, align 1
  %1 = getelementptr inbounds nuw i8, ptr %p, i64 2
  store i8 0, ptr %1, align 1
  ret i32 3
}

define i32 @change_only_measured() {
  ret i32 3
}

define i32 @keep_no_room_for_a_character(ptr %p, i32 %c) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 1, ptr @c, i32 %c)
  ret i32 %r
}

define i32 @keep_more_room_than_an_int(ptr %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 2147483648, ptr @abc)
  ret i32 %r
}

define i32 @keep_bounded_string(ptr %p, ptr %q) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 4, ptr @s, ptr %q)
  ret i32 %r
}

define i32 @keep_number(ptr %p, i32 %n) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @d, i32 %n)
  ret i32 %r
}

; Function Attrs: nofree nounwind
declare i32 @fputc(i32, ptr captures(none)) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nofree nounwind
declare i32 @putchar(i32) #0

; Function Attrs: nofree nounwind
declare i32 @puts(ptr readonly captures(none)) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @stpcpy(ptr writeonly, ptr readonly captures(none)) #2

attributes #0 = { nofree nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
