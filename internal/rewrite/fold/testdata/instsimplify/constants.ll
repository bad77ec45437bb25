target triple = "x86_64-unknown-linux-gnu"

@record = constant { i8, i32, [2 x i16], ptr } { i8 1, i32 2, [2 x i16] [i16 3, i16 4], ptr @variable }
@another = alias i8, ptr @record
@variable = global i32 0
@weak = extern_weak global i32
@mergeable = unnamed_addr constant i32 0

define i32 @change_undef_operands() {
  %a = or i32 undef, 3
  %b = mul i32 undef, 3
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @change_shift_by_undef(i32 %x) {
  %r = shl i32 %x, undef
  ret i32 %r
}

define <2 x i8> @change_divisor_with_a_zero_lane(<2 x i8> %x) {
  %r = udiv <2 x i8> %x, <i8 3, i8 0>
  ret <2 x i8> %r
}

define <2 x i8> @change_select_by_lane() {
  %r = select <2 x i1> <i1 true, i1 false>, <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>
  ret <2 x i8> %r
}

define <2 x i8> @change_frozen_lanes() {
  %r = freeze <2 x i8> <i8 1, i8 poison>
  ret <2 x i8> %r
}

define <3 x i8> @change_shuffled() {
  %r = shufflevector <2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <3 x i32> <i32 3, i32 poison, i32 0>
  ret <3 x i8> %r
}

define i8 @change_lane_out_of_range() {
  %r = extractelement <2 x i8> <i8 1, i8 2>, i32 2
  ret i8 %r
}

define <2 x i16> @change_bits_to_lanes() {
  %r = bitcast i32 65538 to <2 x i16>
  ret <2 x i16> %r
}

define i32 @change_lanes_to_bits() {
  %r = bitcast <2 x i16> <i16 1, i16 2> to i32
  ret i32 %r
}

define i32 @change_out_of_range_conversion() {
  %r = fptosi double 1.0e+10 to i32
  ret i32 %r
}

define float @change_nan_keeps_its_sign() {
  %r = fptrunc double 0xFFF8000000000000 to float
  ret float %r
}

define float @keep_subnormal_that_may_be_flushed() "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fmul float 0x3810000000000000, 0.5
  ret float %r
}

define ppc_fp128 @keep_pair_of_doubles() {
  %r = fadd ppc_fp128 0xM3FF00000000000000000000000000000, 0xM3FF00000000000000000000000000000
  ret ppc_fp128 %r
}

define i32 @change_load_across_members() {
  %r = load i32, ptr getelementptr (i8, ptr @record, i64 6), align 2
  ret i32 %r
}

define [2 x i8] @change_load_through_an_alias() {
  %r = load [2 x i8], ptr getelementptr (i8, ptr @another, i64 8)
  ret [2 x i8] %r
}

define i64 @change_pointer_loaded_as_integer() {
  %r = load i64, ptr getelementptr (i8, ptr @record, i64 16)
  ret i64 %r
}

define i32 @keep_half_of_a_pointer() {
  %r = load i32, ptr getelementptr (i8, ptr @record, i64 16)
  ret i32 %r
}

define i32 @keep_load_of_a_variable() {
  %r = load i32, ptr @variable
  ret i32 %r
}

define i64 @change_offset_from_null() {
  %r = ptrtoint ptr getelementptr (i8, ptr null, i64 12) to i64
  ret i64 %r
}

define i1 @change_numbers_as_addresses() {
  %r = icmp ult ptr inttoptr (i64 4 to ptr), inttoptr (i64 8 to ptr)
  ret i1 %r
}

define i1 @change_distinct_objects() {
  %r = icmp eq ptr @record, @variable
  ret i1 %r
}

define i1 @keep_end_of_one_object() {
  %r = icmp eq ptr getelementptr (i8, ptr @variable, i64 4), @record
  ret i1 %r
}

define i1 @keep_object_that_may_be_merged() {
  %r = icmp eq ptr @mergeable, @record
  ret i1 %r
}

define i1 @keep_object_that_may_be_absent() {
  %r = icmp eq ptr @weak, null
  ret i1 %r
}

define i1 @change_distinct_slots() {
  %a = alloca i8
  %b = alloca i8
  %r = icmp eq ptr %a, %b
  ret i1 %r
}

define i1 @keep_slots_that_may_be_shared() {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  %r = icmp eq ptr %a, %b
  ret i1 %r
}
