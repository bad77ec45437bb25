@table = constant [3 x i32] [i32 5, i32 6, i32 7]
@variable = global i32 5

declare void @use(i32)

define i32 @change_arithmetic_and_intrinsics() {
  %a = add i32 2, 3
  %b = call i32 @llvm.umax.i32(i32 %a, i32 4)
  %c = udiv i32 100, %b
  ret i32 %c
}

define i32 @change_load_of_constant() {
  %i = add i64 1, 1
  %p = getelementptr i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  ret i32 %x
}

define i32 @keep_load_of_variable() {
  %x = load i32, ptr @variable
  ret i32 %x
}

define i32 @keep_volatile_load() {
  %x = load volatile i32, ptr @table
  ret i32 %x
}

define i32 @change_select_on_constant(i32 %n) {
  %c = icmp ult i32 1, 2
  %x = select i1 %c, i32 7, i32 %n
  ret i32 %x
}

define i32 @change_select_of_equal_arms(i1 %c) {
  %a = add i32 3, 4
  %x = select i1 %c, i32 7, i32 %a
  ret i32 %x
}

define i1 @change_comparison_of_range(i1 %c) {
  %x = select i1 %c, i32 3, i32 9
  %y = add i32 %x, 1
  %small = icmp ult i32 %y, 11
  ret i1 %small
}

define i1 @keep_comparison_within_range(i1 %c) {
  %x = select i1 %c, i32 3, i32 9
  %y = add nuw nsw i32 %x, 1
  %small = icmp ult i32 %y, 10
  ret i1 %small
}

define i1 @change_stated_ranges(i32 range(i32 0, 4) %n, ptr %p) {
  %x = load i32, ptr %p, !range !{i32 4, i32 8}
  %below = icmp ult i32 %n, %x
  ret i1 %below
}

define i1 @keep_ranges_of_wide_integers(i1 %c) {
  %x = select i1 %c, i128 3, i128 18446744073709551619
  %small = icmp ult i128 %x, 4
  ret i1 %small
}

define float @keep_two_zeros(i1 %c) {
  %x = select i1 %c, float 0.0, float -0.0
  ret float %x
}

define i32 @change_undef_gives_way(i1 %c) {
  %x = select i1 %c, i32 undef, i32 7
  ret i32 %x
}

; The undef may be any number, so it is in no range.
define i1 @keep_undef_out_of_range(i1 %c, i1 %d) {
  %z = select i1 %d, i32 1, i32 2
  %w = select i1 %c, i32 undef, i32 %z
  %small = icmp ult i32 %w, 3
  ret i1 %small
}

define i32 @keep_freeze_of_what_may_be_poison(i1 %c) {
  %x = select i1 %c, i32 1, i32 2
  %y = select i1 %c, i32 poison, i32 %x
  %z = freeze i32 %y
  %small = icmp ult i32 %z, 3
  %r = zext i1 %small to i32
  ret i32 %r
}

define float @keep_subnormal_that_may_be_flushed() "denormal-fp-math"="preserve-sign,preserve-sign" {
  %x = fmul float 0x36A0000000000000, 2.0
  ret float %x
}
