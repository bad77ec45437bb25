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
@empty = constant [1 x i8] c"\00"

declare i32 @printf(ptr, ...)
declare i32 @fprintf(ptr, ptr, ...)
declare i32 @sprintf(ptr, ptr, ...)
declare i32 @snprintf(ptr, i64, ptr, ...)
declare i32 @fputs(ptr, ptr)
declare i64 @fwrite(ptr, i64, i64, ptr)

define void @change_percent() {
  call i32 (ptr, ...) @printf(ptr @percent)
  ret void
}

define void @change_literal_argument() {
  call i32 (ptr, ...) @printf(ptr @mixed, ptr @abc)
  ret void
}

define void @keep_trailing_percent() {
  call i32 (ptr, ...) @printf(ptr @trailing)
  ret void
}

define i32 @keep_counted() {
  %r = call i32 (ptr, ...) @printf(ptr @a)
  ret i32 %r
}

define void @change_one_character(ptr %f) {
  call i32 @fputs(ptr @a, ptr %f)
  ret void
}

define void @change_one_character_format(ptr %f) {
  call i32 (ptr, ptr, ...) @fprintf(ptr %f, ptr @a)
  ret void
}

define void @keep_empty_string(ptr %f) {
  call i32 @fputs(ptr @empty, ptr %f)
  ret void
}

define i64 @change_one_byte(ptr %p, ptr %f) {
  %r = call i64 @fwrite(ptr %p, i64 1, i64 1, ptr %f)
  ret i64 %r
}

define i64 @change_no_bytes(ptr %p, i64 %n, ptr %f) {
  %r = call i64 @fwrite(ptr %p, i64 0, i64 %n, ptr %f)
  ret i64 %r
}

define i64 @keep_some_bytes(ptr %p, i64 %n, ptr %f) {
  %r = call i64 @fwrite(ptr %p, i64 1, i64 %n, ptr %f)
  ret i64 %r
}

define i32 @change_character(ptr %p, i32 %c) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @c, i32 %c)
  ret i32 %r
}

define i32 @change_counted_string(ptr %p, ptr %q) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @s, ptr %q)
  ret i32 %r
}

define i32 @change_mixed(ptr %p) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @mixed, ptr @a)
  ret i32 %r
}

define i32 @change_fits(ptr %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 4, ptr @abc)
  ret i32 %r
}

define i32 @change_truncated(ptr %p) {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 3, ptr @s, ptr @abc)
  ret i32 %r
}

define i32 @change_only_measured() {
  %r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr null, i64 0, ptr @abc)
  ret i32 %r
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
