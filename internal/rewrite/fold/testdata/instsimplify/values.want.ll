target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i8 @change_minimum_by_range(i8 %x, i8 %y) {
  %a = and i8 %x, 7
  ret i8 %a
}

define i8 @change_count_zero_or_too_large(i8 %x, i8 %y) {
  ret i8 %x
}

define i8 @keep_count_that_may_be_small(i8 %x, i8 %y) {
  %n = and i8 %y, 28
  %r = shl i8 %x, %n
  ret i8 %r
}

define i8 @change_undef_arm(i1 %c, i8 noundef %x) {
  ret i8 %x
}

define i8 @keep_undef_arm_beside_poison(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 undef
  ret i8 %r
}

define i64 @change_round_trip(i64 %n) {
  ret i64 %n
}

define i128 @keep_round_trip_that_loses_bits(i128 %n) {
  %p = inttoptr i128 %n to ptr
  %r = ptrtoint ptr %p to i128
  ret i128 %r
}

define float @change_rounded_twice(float %x) {
  %a = call float @llvm.floor.f32(float %x)
  ret float %a
}

define float @change_undone_on_the_reals(float %x, float %y) {
  ret float %x
}

define float @keep_undone_with_rounding(float %x, float %y) {
  %a = fsub float %x, %y
  %r = fadd nsz float %a, %y
  ret float %r
}

define float @keep_zero_added_to_negative_zero(float %x) {
  %r = fadd float %x, 0.000000e+00
  ret float %r
}

define i1 @change_magnitude_below_zero(float %x) {
  ret i1 false
}

define i8 @change_inserted_lane(<4 x i8> %v, i8 %x, i8 %y) {
  ret i8 %x
}

define i8 @change_any_lane_of_a_splat(i8 %x, i32 %i) {
  ret i8 %x
}

define <2 x i8> @change_swapped_twice(<2 x i8> %v) {
  ret <2 x i8> %v
}

define <2 x i8> @keep_undef_inserted_over_poison(<2 x i8> %v) {
  %r = insertelement <2 x i8> %v, i8 undef, i32 0
  ret <2 x i8> %r
}

define float @keep_zero_added_to_a_sum_that_may_be_flushed(float %x, float %y) #0 {
  %a = call float @llvm.fabs.f32(float %x)
  %s = fadd float %a, %y
  %r = fadd float %s, 0.000000e+00
  ret float %r
}

define float @change_zero_added_to_a_sum_that_is_not_negative_zero(float %x, float %y) {
  %a = call float @llvm.fabs.f32(float %x)
  %s = fadd float %a, %y
  ret float %s
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umin.i8(i8, i8) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
