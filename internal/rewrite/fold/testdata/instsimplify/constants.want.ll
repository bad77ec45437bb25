target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@record = constant { i8, i32, [2 x i16], ptr } { i8 1, i32 2, [2 x i16] [i16 3, i16 4], ptr @variable }
@variable = global i32 0
@weak = extern_weak global i32
@mergeable = unnamed_addr constant i32 0

@another = alias i8, ptr @record

define i32 @change_undef_operands() {
  ret i32 -1
}

define i32 @change_shift_by_undef(i32 %x) {
  ret i32 poison
}

define <2 x i8> @change_divisor_with_a_zero_lane(<2 x i8> %x) {
  ret <2 x i8> poison
}

define <2 x i8> @change_select_by_lane() {
  ret <2 x i8> <i8 1, i8 4>
}

define <2 x i8> @change_frozen_lanes() {
  ret <2 x i8> <i8 1, i8 0>
}

define <3 x i8> @change_shuffled() {
  ret <3 x i8> <i8 4, i8 poison, i8 1>
}

define i8 @change_lane_out_of_range() {
  ret i8 poison
}

define <2 x i16> @change_bits_to_lanes() {
  ret <2 x i16> <i16 2, i16 1>
}

define i32 @change_lanes_to_bits() {
  ret i32 131073
}

define i32 @change_out_of_range_conversion() {
  ret i32 poison
}

define float @change_nan_keeps_its_sign() {
  ret float 0xFFF8000000000000
}

define float @keep_subnormal_that_may_be_flushed() #0 {
  %r = fmul float 0x3810000000000000, 5.000000e-01
  ret float %r
}

define ppc_fp128 @keep_pair_of_doubles() {
  %r = fadd ppc_fp128 0xM3FF00000000000000000000000000000, 0xM3FF00000000000000000000000000000
  ret ppc_fp128 %r
}

define i32 @change_load_across_members() {
  ret i32 196608
}

define [2 x i8] @change_load_through_an_alias() {
  ret [2 x i8] c"\03\00"
}

define i64 @change_pointer_loaded_as_integer() {
  ret i64 ptrtoint (ptr @variable to i64)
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
  ret i64 12
}

define i1 @change_numbers_as_addresses() {
  ret i1 true
}

define i1 @change_distinct_objects() {
  ret i1 false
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
  ret i1 false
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
