target triple = "x86_64-unknown-linux-gnu"

@text = constant [6 x i8] c"hello\00"
@l = constant [2 x i8] c"l\00"
@string = constant [3 x i8] c"%s\00"
@character = constant [3 x i8] c"%c\00"

define ptr @change_first_of() {
  %r = call ptr @strchr(ptr @text, i32 108)
  ret ptr %r
}

define ptr @change_last_of() {
  %r = call ptr @strrchr(ptr @text, i32 108)
  ret ptr %r
}

define ptr @change_terminator() {
  %r = call ptr @strchr(ptr @text, i32 0)
  ret ptr %r
}

define ptr @change_last_byte() {
  %r = call ptr @memrchr(ptr @text, i32 108, i64 5)
  ret ptr %r
}

define ptr @change_absent_byte() {
  %r = call ptr @memchr(ptr @text, i32 111, i64 4)
  ret ptr %r
}

define ptr @keep_search_past_the_end(i32 %c) {
  %r = call ptr @memchr(ptr @text, i32 %c, i64 9)
  ret ptr %r
}

define ptr @change_word_found() {
  %r = call ptr @strstr(ptr @text, ptr @l)
  ret ptr %r
}

define ptr @change_word_of_one_letter(ptr %p) {
  %r = call ptr @strstr(ptr %p, ptr @l)
  ret ptr %r
}

define ptr @change_copy_to_its_end(ptr %p) {
  %r = call ptr @stpcpy(ptr %p, ptr @text)
  ret ptr %r
}

define ptr @change_copy_of_a_part(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @text, i64 3)
  ret ptr %r
}

define ptr @change_copy_that_fills(ptr %p) {
  %r = call ptr @strncpy(ptr %p, ptr @text, i64 7)
  ret ptr %r
}

define ptr @change_mempcpy(ptr %p, ptr %q, i64 %n) {
  %r = call ptr @mempcpy(ptr %p, ptr %q, i64 %n)
  ret ptr %r
}

define void @change_bcopy_and_bzero(ptr %p, ptr %q, i64 %n) {
  call void @bcopy(ptr %p, ptr %q, i64 %n)
  call void @bzero(ptr %p, i64 %n)
  ret void
}

define ptr @change_check_that_passes(ptr %p, ptr %q) {
  %r = call ptr @__memmove_chk(ptr %p, ptr %q, i64 24, i64 32)
  ret ptr %r
}

define ptr @keep_check_that_may_fail(ptr %p, ptr %q, i64 %n) {
  %r = call ptr @__memmove_chk(ptr %p, ptr %q, i64 %n, i64 32)
  ret ptr %r
}

define i32 @change_prefixes_compared() {
  %r = call i32 @strncmp(ptr @text, ptr @l, i64 2)
  %s = icmp slt i32 %r, 0
  %z = zext i1 %s to i32
  ret i32 %z
}

define i32 @change_unknown_limit(i64 %n) {
  %r = call i32 @strncmp(ptr @text, ptr @l, i64 %n)
  ret i32 %r
}

define i64 @change_length_of_either(i1 %c) {
  %p = select i1 %c, ptr @text, ptr @l
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}

define i32 @change_plain_sprintf(ptr %p) {
  %r = call i32 (ptr, ptr, ...) @sprintf(ptr %p, ptr @text)
  ret i32 %r
}

define void @change_one_conversion(ptr %stream, ptr %s, i32 %c) {
  %a = call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @string, ptr %s)
  %b = call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @character, i32 %c)
  ret void
}

define i32 @keep_count_that_is_used(ptr %stream, ptr %s) {
  %r = call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @string, ptr %s)
  ret i32 %r
}

define i32 @change_characters(i32 %c) {
  %a = call i32 @isascii(i32 %c)
  %b = call i32 @toascii(i32 %c)
  %f = call i32 @ffs(i32 %b)
  %r = add i32 %a, %f
  ret i32 %r
}

declare ptr @strchr(ptr, i32)
declare ptr @strrchr(ptr, i32)
declare ptr @memchr(ptr, i32, i64)
declare ptr @memrchr(ptr, i32, i64)
declare ptr @strstr(ptr, ptr)
declare ptr @stpcpy(ptr, ptr)
declare ptr @strncpy(ptr, ptr, i64)
declare ptr @mempcpy(ptr, ptr, i64)
declare void @bcopy(ptr, ptr, i64)
declare void @bzero(ptr, i64)
declare ptr @__memmove_chk(ptr, ptr, i64, i64)
declare i32 @strncmp(ptr, ptr, i64)
declare i64 @strlen(ptr)
declare i32 @sprintf(ptr, ptr, ...)
declare i32 @fprintf(ptr, ptr, ...)
declare i32 @isascii(i32)
declare i32 @toascii(i32)
declare i32 @ffs(i32)
