target triple = "x86_64-unknown-linux-gnu"

define i8 @change_phi_with_poison(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %join
a:
  br label %join
join:
  %r = phi i8 [ %x, %a ], [ poison, %entry ]
  ret i8 %r
}

define i8 @keep_phi_with_undef(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %join
a:
  br label %join
join:
  %r = phi i8 [ %x, %a ], [ undef, %entry ]
  ret i8 %r
}

define i8 @keep_phi_of_a_value_from_one_side(i1 %c, i8 %x) {
entry:
  br i1 %c, label %a, label %join
a:
  %y = add i8 %x, 1
  br label %join
join:
  %r = phi i8 [ %y, %a ], [ poison, %entry ]
  ret i8 %r
}

define i8 @change_same_for_each_entry(i1 %c) {
entry:
  br i1 %c, label %a, label %join
a:
  br label %join
join:
  %p = phi i8 [ 7, %a ], [ 10, %entry ]
  %r = urem i8 %p, 3
  ret i8 %r
}

define i1 @change_one_implies_the_other(i8 %x) {
  %a = icmp ult i8 %x, 9
  %b = icmp ult i8 %x, 4
  %r = and i1 %a, %b
  ret i1 %r
}

define i1 @change_one_excludes_the_other(i8 %x) {
  %a = icmp ugt i8 %x, 9
  %b = icmp ult i8 %x, 4
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

define i1 @change_unordered_with_itself(float %x) {
  %r = fcmp olt float %x, %x
  ret i1 %r
}

define i1 @change_ordered_without_nans(float %x, float %y) {
  %r = fcmp nnan ord float %x, %y
  ret i1 %r
}

define i1 @change_constants_compared() {
  %r = fcmp ult float 0x7FF8000000000000, 1.0
  ret i1 %r
}

define i64 @change_distance_within_an_object(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 6
  %a = ptrtoint ptr %q to i64
  %b = ptrtoint ptr %p to i64
  %r = sub i64 %a, %b
  ret i64 %r
}

define ptr @change_no_offset(ptr %p, i64 %i) {
  %a = getelementptr i32, ptr %p, i64 0
  %r = getelementptr {}, ptr %a, i64 %i
  ret ptr %r
}

define i8 @change_anywhere_in_zeros(i64 %i) {
  %p = getelementptr inbounds i8, ptr @zeros, i64 %i
  %r = load i8, ptr %p
  ret i8 %r
}

define { i8, i1 } @change_checked_difference_from_itself(i8 %x) {
  %r = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %x)
  ret { i8, i1 } %r
}

define i1 @change_manifest_constant() {
  %r = call i1 @llvm.is.constant.v2i8(<2 x i8> <i8 1, i8 2>)
  ret i1 %r
}

define i1 @keep_address_that_the_linker_gives() {
  %r = call i1 @llvm.is.constant.p0(ptr @zeros)
  ret i1 %r
}

define i16 @change_bytes_swapped() {
  %r = call i16 @llvm.bswap.i16(i16 258)
  ret i16 %r
}

define float @change_negated_and_converted() {
  %a = sitofp i8 -3 to float
  %r = fneg float %a
  ret float %r
}

; Fused, the result is 2^-46; rounded twice, it is zero.
define float @keep_product_that_may_be_fused() {
  %r = call float @llvm.fmuladd.f32(float 0x3FF0000020000000, float 0x3FF0000020000000, float 0xBFF0000040000000)
  ret float %r
}

@zeros = constant [8 x i8] zeroinitializer
