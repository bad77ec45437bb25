target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@text = constant [24 x i8] c"north by north-west: 23\00"

declare i64 @strlen(ptr readonly captures(none))

define i8 @third(ptr readonly captures(none) %p) {
  %q = getelementptr i8, ptr %p, i64 2
  %r = load i8, ptr %q
  ret i8 %r
}

define i8 @change_better_aligned() {
  %b = alloca [24 x i8], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr @text, i64 24, i1 false)
  %r = call i8 @third(ptr %b)
  ret i8 %r
}

define i64 @change_larger() {
  %b = alloca [32 x i8], align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr @text, i64 24, i1 false)
  %r = call i64 @strlen(ptr %b)
  ret i64 %r
}

define i64 @change_filled_by_a_store() {
  %b = alloca [8 x i8], align 4
  store i32 6513249, ptr %b, align 4
  %r = call i64 @strlen(ptr %b)
  ret i64 %r
}

define i64 @keep_written_again() {
  %b = alloca [24 x i8], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr @text, i64 24, i1 false)
  store i8 0, ptr %b, align 16
  %r = call i64 @strlen(ptr %b)
  ret i64 %r
}

define i64 @keep_much_larger() {
  %b = alloca [4096 x i8], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr @text, i64 24, i1 false)
  %r = call i64 @strlen(ptr %b)
  ret i64 %r
}

declare i1 @is_known_address(ptr readonly captures(address))

; A constant may share its address with another, as a stack object does not.
define i1 @keep_buffer_whose_address_counts() {
  %buffer = alloca [4 x i8], align 4
  store i32 6513249, ptr %buffer, align 4
  %r = call i1 @is_known_address(ptr %buffer)
  ret i1 %r
}
