target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@text = constant [6 x i8] c"hello\00"
@l = constant [2 x i8] c"l\00"
@string = constant [3 x i8] c"%s\00"
@character = constant [3 x i8] c"%c\00"

define ptr @change_first_of() {
  ret ptr getelementptr inbounds nuw (i8, ptr @text, i64 2)
}

define ptr @change_last_of() {
  ret ptr getelementptr inbounds nuw (i8, ptr @text, i64 3)
}

define ptr @change_terminator() {
  ret ptr getelementptr inbounds nuw (i8, ptr @text, i64 5)
}

define ptr @change_last_byte() {
  ret ptr getelementptr inbounds nuw (i8, ptr @text, i64 3)
}

define ptr @change_absent_byte() {
  ret ptr null
}

define ptr @keep_search_past_the_end(i32 %c) {
  %r = call ptr @memchr(ptr @text, i32 %c, i64 9)
  ret ptr %r
}

define ptr @change_word_found() {
  ret ptr getelementptr inbounds nuw (i8, ptr @text, i64 2)
}

define ptr @change_word_of_one_letter(ptr %p) {
  %r = call ptr @strchr(ptr %p, i32 108)
  ret ptr %r
}

define ptr @change_copy_to_its_end(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 6, i1 false)
  %r = getelementptr inbounds nuw i8, ptr %p, i64 5
  ret ptr %r
}

define ptr @change_copy_of_a_part(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 3, i1 false)
  ret ptr %p
}

define ptr @change_copy_that_fills(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 5, i1 false)
  %1 = getelementptr inbounds nuw i8, ptr %p, i64 5
  store i16 0, ptr %1, align 1
  ret ptr %p
}

define ptr @change_mempcpy(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 %n, i1 false)
  %r = getelementptr inbounds i8, ptr %p, i64 %n
  ret ptr %r
}

define void @change_bcopy_and_bzero(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 %n, i1 false)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
  ret void
}

define ptr @change_check_that_passes(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 24, i1 false)
  ret ptr %p
}

define ptr @keep_check_that_may_fail(ptr %p, ptr %q, i64 %n) {
  %r = call ptr @__memmove_chk(ptr %p, ptr %q, i64 %n, i64 32)
  ret ptr %r
}

define i32 @change_prefixes_compared() {
  ret i32 1
}

define i32 @change_unknown_limit(i64 %n) {
  %1 = icmp ne i64 %n, 0
  %r = sext i1 %1 to i32
  ret i32 %r
}

define i64 @change_length_of_either(i1 %c) {
  %r = select i1 %c, i64 5, i64 1
  ret i64 %r
}

define i32 @change_plain_sprintf(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @text, i64 6, i1 false)
  ret i32 5
}

define void @change_one_conversion(ptr %stream, ptr %s, i32 %c) {
  %1 = call i32 @fputs(ptr %s, ptr %stream)
  %2 = call i32 @fputc(i32 %c, ptr %stream)
  ret void
}

define i32 @keep_count_that_is_used(ptr %stream, ptr %s) {
  %r = call i32 (ptr, ptr, ...) @fprintf(ptr %stream, ptr @string, ptr %s)
  ret i32 %r
}

define i32 @change_characters(i32 %c) {
  %1 = icmp ult i32 %c, 128
  %a = zext i1 %1 to i32
  %b = and i32 %c, 127
  %2 = call i32 @llvm.cttz.i32(i32 %b, i1 true)
  %3 = add nuw nsw i32 %2, 1
  %4 = icmp eq i32 %b, 0
  %f = select i1 %4, i32 0, i32 %3
  %r = add nuw nsw i32 %a, %f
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

; Function Attrs: nofree nounwind
declare i32 @fputc(i32, ptr captures(none)) #0

; Function Attrs: nofree nounwind
declare i32 @fputs(ptr readonly captures(none), ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

attributes #0 = { nofree nounwind }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
