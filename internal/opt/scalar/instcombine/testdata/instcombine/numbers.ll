target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@plain = constant [5 x i8] c"8080\00"
@spaced = constant [6 x i8] c" \09-12\00"
@least = constant [12 x i8] c"-2147483648\00"
@over = constant [11 x i8] c"2147483648\00"
@hex = constant [5 x i8] c"0x1F\00"
@octal = constant [5 x i8] c"+017\00"
@binary = constant [4 x i8] c"0b1\00"
@bare = constant [3 x i8] c"0x\00"
@grouped = constant [6 x i8] c"1,000\00"
@empty = constant [1 x i8] c"\00"
@huge = constant [21 x i8] c"18446744073709551615\00"
@twice = constant [4 x i8] c"-+1\00"

declare i32 @atoi(ptr)
declare i64 @strtol(ptr, ptr, i32)
declare i64 @strtoul(ptr, ptr, i32)
declare i64 @__isoc23_strtol(ptr, ptr, i32)

define i32 @change_plain() {
  %r = call i32 @atoi(ptr @plain)
  ret i32 %r
}

define i32 @change_spaced() {
  %r = call i32 @atoi(ptr @spaced)
  ret i32 %r
}

define i32 @change_least() {
  %r = call i32 @atoi(ptr @least)
  ret i32 %r
}

define i32 @keep_over() {
  %r = call i32 @atoi(ptr @over)
  ret i32 %r
}

define i32 @keep_grouped() {
  %r = call i32 @atoi(ptr @grouped)
  ret i32 %r
}

define i32 @keep_empty() {
  %r = call i32 @atoi(ptr @empty)
  ret i32 %r
}

define i32 @keep_twice() {
  %r = call i32 @atoi(ptr @twice)
  ret i32 %r
}

define i64 @change_prefix() {
  %r = call i64 @strtol(ptr @hex, ptr null, i32 0)
  ret i64 %r
}

define i64 @change_prefix_in_its_base() {
  %r = call i64 @__isoc23_strtol(ptr @hex, ptr null, i32 16)
  ret i64 %r
}

define i64 @change_octal() {
  %r = call i64 @strtol(ptr @octal, ptr null, i32 0)
  ret i64 %r
}

define i64 @change_largest() {
  %r = call i64 @strtoul(ptr @huge, ptr null, i32 10)
  ret i64 %r
}

define i64 @keep_too_large() {
  %r = call i64 @strtol(ptr @huge, ptr null, i32 10)
  ret i64 %r
}

define i64 @keep_negated_unsigned() {
  %r = call i64 @strtoul(ptr @spaced, ptr null, i32 10)
  ret i64 %r
}

define i64 @keep_binary_prefix() {
  %r = call i64 @__isoc23_strtol(ptr @binary, ptr null, i32 0)
  ret i64 %r
}

define i64 @keep_bare_prefix() {
  %r = call i64 @strtol(ptr @bare, ptr null, i32 16)
  ret i64 %r
}

define i64 @keep_bad_base() {
  %r = call i64 @strtol(ptr @plain, ptr null, i32 37)
  ret i64 %r
}

define i64 @keep_bad_digit() {
  %r = call i64 @strtol(ptr @plain, ptr null, i32 8)
  ret i64 %r
}

define i64 @change_end(ptr nonnull %end) {
  %r = call i64 @strtol(ptr @plain, ptr %end, i32 10)
  ret i64 %r
}

define i64 @keep_end_that_may_be_null(ptr %end) {
  %r = call i64 @strtol(ptr @plain, ptr %end, i32 10)
  ret i64 %r
}

define i32 @keep_no_builtin() "no-builtin-atoi" {
  %r = call i32 @atoi(ptr @plain)
  ret i32 %r
}
