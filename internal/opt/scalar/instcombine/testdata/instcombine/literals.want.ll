target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@empty = constant [1 x i8] zeroinitializer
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
  %1 = call i64 @strlen(ptr %p)
  %2 = getelementptr inbounds i8, ptr %p, i64 %1
  store i32 6513249, ptr %2, align 1
  ret ptr %p
}

define ptr @change_append_all(ptr %p) {
  %1 = call i64 @strlen(ptr %p)
  %2 = getelementptr inbounds i8, ptr %p, i64 %1
  store i32 6513249, ptr %2, align 1
  ret ptr %p
}

define ptr @change_append_part(ptr %p) {
  %1 = call i64 @strlen(ptr %p)
  %2 = getelementptr inbounds i8, ptr %p, i64 %1
  store i16 25185, ptr %2, align 1
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 2
  store i8 0, ptr %3, align 1
  ret ptr %p
}

define ptr @keep_append_some(ptr %p, i64 %n) {
  %r = call ptr @strncat(ptr %p, ptr @abc, i64 %n)
  ret ptr %r
}

define ptr @change_padded(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @abc, i64 3, i1 false)
  %1 = getelementptr inbounds nuw i8, ptr %p, i64 3
  call void @llvm.memset.p0.i64(ptr %1, i8 0, i64 6, i1 false)
  %r = getelementptr inbounds nuw i8, ptr %p, i64 3
  ret ptr %r
}

define ptr @change_cut_short(ptr %p) {
  store i16 25185, ptr %p, align 1
  %r = getelementptr inbounds nuw i8, ptr %p, i64 2
  ret ptr %r
}

define ptr @change_only_padding(ptr %p, i64 %n) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
  ret ptr %p
}

define ptr @change_room_enough(ptr %p) {
  store i32 6513249, ptr %p, align 1
  ret ptr %p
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
  %r = call i64 @llvm.umin.i64(i64 %n, i64 3)
  ret i64 %r
}

define i64 @change_span() {
  ret i64 2
}

define i64 @change_complement_span() {
  ret i64 1
}

define i64 @change_span_of_no_set(ptr %p) {
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}

define ptr @change_break() {
  ret ptr getelementptr inbounds nuw (i8, ptr @abc, i64 1)
}

define ptr @change_no_break() {
  ret ptr null
}

define ptr @change_break_at_one(ptr %p) {
  %r = call ptr @strchr(ptr %p, i32 97)
  ret ptr %r
}

define ptr @change_find_terminator(ptr %p) {
  %1 = call i64 @strlen(ptr %p)
  %r = getelementptr inbounds i8, ptr %p, i64 %1
  ret ptr %r
}

define ptr @change_search_one_byte(ptr %p, i32 %c) {
  %1 = load i8, ptr %p, align 1
  %2 = trunc i32 %c to i8
  %3 = icmp eq i8 %1, %2
  %r = select i1 %3, ptr %p, ptr null
  ret ptr %r
}

define ptr @change_search_some_bytes(i64 %n) {
  %1 = icmp ugt i64 %n, 1
  %r = select i1 %1, ptr getelementptr inbounds nuw (i8, ptr @abc, i64 1), ptr null
  ret ptr %r
}

define i32 @change_compare_some(i64 %n) {
  %1 = icmp ugt i64 %n, 2
  %r = sext i1 %1 to i32
  ret i32 %r
}

define i32 @change_compare_some_bytes(i64 %n) {
  %1 = icmp ugt i64 %n, 2
  %r = zext i1 %1 to i32
  ret i32 %r
}

; Function Attrs: optsize
define ptr @keep_append_for_size(ptr %p) #0 {
  %r = call ptr @strcat(ptr %p, ptr @abc)
  ret ptr %r
}

define ptr @keep_append_without_strlen(ptr %p) #1 {
  %r = call ptr @strcat(ptr %p, ptr @abc)
  ret ptr %r
}

define ptr @change_either_of_one_length(ptr %p, i1 %c) {
  %1 = select i1 %c, <4 x i8> <i8 97, i8 98, i8 99, i8 0>, <4 x i8> <i8 97, i8 98, i8 100, i8 0>
  store <4 x i8> %1, ptr %p, align 1
  %r = getelementptr inbounds nuw i8, ptr %p, i64 3
  ret ptr %r
}

define ptr @keep_either_of_two_lengths(ptr %p, i1 %c) {
  %from = select i1 %c, ptr @abc, ptr @cb
  %r = call ptr @stpcpy(ptr %p, ptr %from)
  ret ptr %r
}

define i64 @change_suffix(i64 %i) {
  %r = sub i64 5, %i
  ret i64 %r
}

define i64 @keep_suffix_of_two_strings(i64 %i) {
  %p = getelementptr i8, ptr @two, i64 %i
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}

define i1 @change_prefix_test(ptr %p, ptr %q) {
  %1 = call i64 @strlen(ptr %q)
  %2 = call i32 @strncmp(ptr %p, ptr %q, i64 %1)
  %r = icmp ne i32 %2, 0
  ret i1 %r
}

define i1 @change_first_byte_test(ptr %p, i32 %c) {
  %1 = load i8, ptr %p, align 1
  %2 = trunc i32 %c to i8
  %r = icmp eq i8 %1, %2
  ret i1 %r
}

define i1 @change_keyword(ptr dereferenceable(8) %p) {
  %1 = load <8 x i8>, ptr %p, align 1
  %2 = freeze <8 x i8> %1
  %3 = bitcast <8 x i8> %2 to i64
  %4 = and i64 %3, 281474976710655
  %r = icmp eq i64 %4, 478560413032
  ret i1 %r
}

define i1 @keep_keyword_in_a_short_buffer(ptr dereferenceable(6) %p) {
  %order = call i32 @strcmp(ptr %p, ptr @hello)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #4

attributes #0 = { optsize }
attributes #1 = { "no-builtin-strlen" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
