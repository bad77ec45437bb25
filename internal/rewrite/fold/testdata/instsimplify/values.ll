target triple = "x86_64-unknown-linux-gnu"

define i8 @change_minimum_by_range(i8 %x, i8 %y) {
  %a = and i8 %x, 7
  %b = or i8 %y, 8
  %r = call i8 @llvm.umin.i8(i8 %b, i8 %a)
  ret i8 %r
}

define i8 @change_count_zero_or_too_large(i8 %x, i8 %y) {
  %n = and i8 %y, 24
  %r = shl i8 %x, %n
  ret i8 %r
}

define i8 @keep_count_that_may_be_small(i8 %x, i8 %y) {
  %n = and i8 %y, 28
  %r = shl i8 %x, %n
  ret i8 %r
}

define i8 @change_undef_arm(i1 %c, i8 noundef %x) {
  %r = select i1 %c, i8 %x, i8 undef
  ret i8 %r
}

define i8 @keep_undef_arm_beside_poison(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 undef
  ret i8 %r
}

define i64 @change_round_trip(i64 %n) {
  %p = inttoptr i64 %n to ptr
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

define i128 @keep_round_trip_that_loses_bits(i128 %n) {
  %p = inttoptr i128 %n to ptr
  %r = ptrtoint ptr %p to i128
  ret i128 %r
}

define float @change_rounded_twice(float %x) {
  %a = call float @llvm.floor.f32(float %x)
  %r = call float @llvm.ceil.f32(float %a)
  ret float %r
}

define float @change_undone_on_the_reals(float %x, float %y) {
  %a = fsub float %x, %y
  %r = fadd reassoc nsz float %a, %y
  ret float %r
}

define float @keep_undone_with_rounding(float %x, float %y) {
  %a = fsub float %x, %y
  %r = fadd nsz float %a, %y
  ret float %r
}

define float @keep_zero_added_to_negative_zero(float %x) {
  %r = fadd float %x, 0.0
  ret float %r
}

define i1 @change_magnitude_below_zero(float %x) {
  %a = call float @llvm.fabs.f32(float %x)
  %r = fcmp olt float %a, -1.0
  ret i1 %r
}

define i8 @change_inserted_lane(<4 x i8> %v, i8 %x, i8 %y) {
  %a = insertelement <4 x i8> %v, i8 %x, i32 1
  %b = insertelement <4 x i8> %a, i8 %y, i32 2
  %r = extractelement <4 x i8> %b, i32 1
  ret i8 %r
}

define i8 @change_any_lane_of_a_splat(i8 %x, i32 %i) {
  %a = insertelement <4 x i8> poison, i8 %x, i32 0
  %s = shufflevector <4 x i8> %a, <4 x i8> poison, <4 x i32> zeroinitializer
  %r = extractelement <4 x i8> %s, i32 %i
  ret i8 %r
}

define <2 x i8> @change_swapped_twice(<2 x i8> %v) {
  %a = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
  %r = shufflevector <2 x i8> %a, <2 x i8> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i8> %r
}

define <2 x i8> @keep_undef_inserted_over_poison(<2 x i8> %v) {
  %r = insertelement <2 x i8> %v, i8 undef, i32 0
  ret <2 x i8> %r
}

; The first sum is -0 if it is subnormal and negative, and the second then makes that +0.
define float @keep_zero_added_to_a_sum_that_may_be_flushed(float %x, float %y) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %a = call float @llvm.fabs.f32(float %x)
  %s = fadd float %a, %y
  %r = fadd float %s, 0.0
  ret float %r
}

define float @change_zero_added_to_a_sum_that_is_not_negative_zero(float %x, float %y) {
  %a = call float @llvm.fabs.f32(float %x)
  %s = fadd float %a, %y
  %r = fadd float %s, 0.0
  ret float %r
}
