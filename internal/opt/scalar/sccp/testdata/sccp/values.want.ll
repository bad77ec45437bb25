@table = constant [3 x i32] [i32 5, i32 6, i32 7]
@variable = global i32 5

declare void @use(i32)

define i32 @change_arithmetic_and_intrinsics() {
  ret i32 20
}

define i32 @change_load_of_constant() {
  ret i32 7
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
  ret i32 7
}

define i32 @change_select_of_equal_arms(i1 %c) {
  ret i32 7
}

define i1 @change_comparison_of_range(i1 %c) {
  %x = select i1 %c, i32 3, i32 9
  %y = add nuw nsw i32 %x, 1
  ret i1 true
}

define i1 @keep_comparison_within_range(i1 %c) {
  %x = select i1 %c, i32 3, i32 9
  %y = add nuw nsw i32 %x, 1
  %small = icmp ult i32 %y, 10
  ret i1 %small
}

define i1 @change_stated_ranges(i32 range(i32 0, 4) %n, ptr %p) {
  %x = load i32, ptr %p, !range !0
  ret i1 true
}

define i1 @keep_ranges_of_wide_integers(i1 %c) {
  %x = select i1 %c, i128 3, i128 18446744073709551619
  %small = icmp ult i128 %x, 4
  ret i1 %small
}

define float @keep_two_zeros(i1 %c) {
  %x = select i1 %c, float 0.000000e+00, float -0.000000e+00
  ret float %x
}

define i32 @change_undef_gives_way(i1 %c) {
  ret i32 7
}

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

define float @keep_subnormal_that_may_be_flushed() #0 {
  %x = fmul float 0x36A0000000000000, 2.000000e+00
  ret float %x
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{i32 4, i32 8}
