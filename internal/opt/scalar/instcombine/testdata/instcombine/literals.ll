target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@empty = constant [1 x i8] c"\00"
@a = constant [2 x i8] c"a\00"
@abc = constant [4 x i8] c"abc\00"
@abd = constant [4 x i8] c"abd\00"
@cb = constant [3 x i8] c"cb\00"
@hello = constant [6 x i8] c"hello\00"

@two = constant [4 x i8] c"a\00b\00"
declare ptr @strcat(ptr, ptr)
declare ptr @strncat(ptr, ptr, i64)
declare ptr @strcpy(ptr, ptr)
declare ptr @stpcpy(ptr, ptr)
declare ptr @strncpy(ptr, ptr, i64)
declare ptr @stpncpy(ptr, ptr, i64)
declare ptr @__strcpy_chk(ptr, ptr, i64)
declare ptr @__strcat_chk(ptr, ptr, i64)
declare ptr @__strncpy_chk(ptr, ptr, i64, i64)
declare i64 @strlen(ptr)
declare i64 @strnlen(ptr, i64)
declare i64 @strspn(ptr, ptr)
declare i64 @strcspn(ptr, ptr)
declare ptr @strpbrk(ptr, ptr)
declare ptr @strchr(ptr, i32)
declare ptr @strstr(ptr, ptr)
declare ptr @memchr(ptr, i32, i64)
declare i32 @strcmp(ptr, ptr)
declare i32 @strncmp(ptr, ptr, i64)
declare i32 @memcmp(ptr, ptr, i64)

define ptr @change_append(ptr %p) {
  %r = call ptr @strcat(ptr %p, ptr @abc)
  ret ptr %r
}

define ptr @change_append_all(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @abc, i64 3)
  ret ptr %r
}

define ptr @change_append_part(ptr %p) {
  %r = call ptr @strncat(ptr %p, ptr @abc, i64 2)
  ret ptr %r
}

define ptr @keep_append_some(ptr %p, i64 %n) {
  %r = call ptr @strncat(ptr %p, ptr @abc, i64 %n)
  ret ptr %r
}

define ptr @change_padded(ptr %p) {
  %r = call ptr @stpncpy(ptr %p, ptr @abc, i64 9)
  ret ptr %r
}

define ptr @change_cut_short(ptr %p) {
  %r = call ptr @stpncpy(ptr %p, ptr @abc, i64 2)
  ret ptr %r
}

define ptr @change_only_padding(ptr %p, i64 %n) {
  %r = call ptr @strncpy(ptr %p, ptr @empty, i64 %n)
  ret ptr %r
}

define ptr @change_room_enough(ptr %p) {
  %r = call ptr @__strcpy_chk(ptr %p, ptr @abc, i64 4)
  ret ptr %r
}

define ptr @keep_no_room_for_the_terminator(ptr %p) {
  %r = call ptr @__strcpy_chk(ptr %p, ptr @abc, i64 3)
  ret ptr %r
}

define ptr @keep_checked_append(ptr %p) {
  %r = call ptr @__strcat_chk(ptr %p, ptr @abc, i64 64)
  ret ptr %r
}

define ptr @keep_too_much_padding(ptr %p) {
  %r = call ptr @__strncpy_chk(ptr %p, ptr @abc, i64 9, i64 8)
  ret ptr %r
}

define i64 @change_bounded_length(i64 %n) {
  %r = call i64 @strnlen(ptr @abc, i64 %n)
  ret i64 %r
}

define i64 @change_span() {
  %r = call i64 @strspn(ptr @abc, ptr @abd)
  ret i64 %r
}

define i64 @change_complement_span() {
  %r = call i64 @strcspn(ptr @abc, ptr @cb)
  ret i64 %r
}

define i64 @change_span_of_no_set(ptr %p) {
  %r = call i64 @strcspn(ptr %p, ptr @empty)
  ret i64 %r
}

define ptr @change_break() {
  %r = call ptr @strpbrk(ptr @abc, ptr @cb)
  ret ptr %r
}

define ptr @change_no_break() {
  %r = call ptr @strpbrk(ptr @hello, ptr @cb)
  ret ptr %r
}

define ptr @change_break_at_one(ptr %p) {
  %r = call ptr @strpbrk(ptr %p, ptr @a)
  ret ptr %r
}

define ptr @change_find_terminator(ptr %p) {
  %r = call ptr @strchr(ptr %p, i32 256)
  ret ptr %r
}

define ptr @change_search_one_byte(ptr %p, i32 %c) {
  %r = call ptr @memchr(ptr %p, i32 %c, i64 1)
  ret ptr %r
}

define ptr @change_search_some_bytes(i64 %n) {
  %r = call ptr @memchr(ptr @abc, i32 98, i64 %n)
  ret ptr %r
}

define i32 @change_compare_some(i64 %n) {
  %r = call i32 @strncmp(ptr @abc, ptr @abd, i64 %n)
  ret i32 %r
}

define i32 @change_compare_some_bytes(i64 %n) {
  %r = call i32 @memcmp(ptr @abd, ptr @abc, i64 %n)
  ret i32 %r
}

define ptr @keep_append_for_size(ptr %p) optsize {
  %r = call ptr @strcat(ptr %p, ptr @abc)
  ret ptr %r
}

define ptr @keep_append_without_strlen(ptr %p) "no-builtin-strlen" {
  %r = call ptr @strcat(ptr %p, ptr @abc)
  ret ptr %r
}

define ptr @change_either_of_one_length(ptr %p, i1 %c) {
  %from = select i1 %c, ptr @abc, ptr @abd
  %r = call ptr @stpcpy(ptr %p, ptr %from)
  ret ptr %r
}

define ptr @keep_either_of_two_lengths(ptr %p, i1 %c) {
  %from = select i1 %c, ptr @abc, ptr @cb
  %r = call ptr @stpcpy(ptr %p, ptr %from)
  ret ptr %r
}

define i64 @change_suffix(i64 %i) {
  %p = getelementptr i8, ptr @hello, i64 %i
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}

define i64 @keep_suffix_of_two_strings(i64 %i) {
  %p = getelementptr i8, ptr @two, i64 %i
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}

define i1 @change_prefix_test(ptr %p, ptr %q) {
  %at = call ptr @strstr(ptr %p, ptr %q)
  %r = icmp ne ptr %at, %p
  ret i1 %r
}

define i1 @change_first_byte_test(ptr %p, i32 %c) {
  %at = call ptr @strchr(ptr %p, i32 %c)
  %r = icmp eq ptr %p, %at
  ret i1 %r
}

define i1 @change_keyword(ptr dereferenceable(8) %p) {
  %order = call i32 @strcmp(ptr %p, ptr @hello)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}

define i1 @keep_keyword_in_a_short_buffer(ptr dereferenceable(6) %p) {
  %order = call i32 @strcmp(ptr %p, ptr @hello)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}
