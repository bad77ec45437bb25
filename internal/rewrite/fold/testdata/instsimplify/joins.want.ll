target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@zeros = constant [8 x i8] zeroinitializer

define i8 @change_phi_with_poison(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %join

a:                                                ; preds = %entry
  br label %join

join:                                             ; preds = %a, %entry
  ret i8 %x
}

define i8 @keep_phi_with_undef(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %join

a:                                                ; preds = %entry
  br label %join

join:                                             ; preds = %a, %entry
  %r = phi i8 [ %x, %a ], [ undef, %entry ]
  ret i8 %r
}

define i8 @keep_phi_of_a_value_from_one_side(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %join

a:                                                ; preds = %entry
  %y = add i8 %x, 1
  br label %join

join:                                             ; preds = %a, %entry
  %r = phi i8 [ %y, %a ], [ poison, %entry ]
  ret i8 %r
}

define i8 @change_same_for_each_entry(i1 %c) {
entry:
  br i1 %c, label %a, label %join

a:                                                ; preds = %entry
  br label %join

join:                                             ; preds = %a, %entry
  ret i8 1
}

define i1 @change_one_implies_the_other(i8 %x) {
  %b = icmp ult i8 %x, 4
  ret i1 %b
}

define i1 @change_one_excludes_the_other(i8 %x) {
  ret i1 false
}

define i1 @change_unordered_with_itself(float %x) {
  ret i1 false
}

define i1 @change_ordered_without_nans(float %x, float %y) {
  ret i1 true
}

define i1 @change_constants_compared() {
  ret i1 true
}

define i64 @change_distance_within_an_object(ptr %p) {
  ret i64 6
}

define ptr @change_no_offset(ptr %p, i64 %i) {
  ret ptr %p
}

define i8 @change_anywhere_in_zeros(i64 %i) {
  ret i8 0
}

define { i8, i1 } @change_checked_difference_from_itself(i8 %x) {
  ret { i8, i1 } zeroinitializer
}

define i1 @change_manifest_constant() {
  ret i1 true
}

define i1 @keep_address_that_the_linker_gives() {
  %r = call i1 @llvm.is.constant.p0(ptr @zeros)
  ret i1 %r
}

define i16 @change_bytes_swapped() {
  ret i16 513
}

define float @change_negated_and_converted() {
  ret float 3.000000e+00
}

define float @keep_product_that_may_be_fused() {
  %r = call float @llvm.fmuladd.f32(float 0x3FF0000020000000, float 0x3FF0000020000000, float 0xBFF0000040000000)
  ret float %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.bswap.i16(i16) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.p0(ptr) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.v2i8(<2 x i8>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
