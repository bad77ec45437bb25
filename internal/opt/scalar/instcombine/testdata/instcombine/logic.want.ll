target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i1 @change_two_orders(i8 %x, i8 %y) {
  %r = icmp sle i8 %x, %y
  ret i1 %r
}

define i1 @change_two_float_orders(float %x, float %y) {
  %r = fcmp olt float %x, %y
  ret i1 %r
}

define i1 @keep_signed_and_unsigned(i8 %x, i8 %y) {
  %a = icmp slt i8 %x, %y
  %b = icmp ult i8 %x, %y
  %r = or i1 %a, %b
  ret i1 %r
}

define i1 @change_last_two_of_three(i1 %c, i8 %x) {
  %1 = add i8 %x, -4
  %2 = icmp ult i8 %1, 5
  %s = select i1 %c, i1 %2, i1 false
  ret i1 %s
}

define i1 @change_first_and_last_of_three(i8 %x, i8 %y) {
  %c = icmp eq i8 %y, 5
  %1 = add i8 %x, -4
  %2 = icmp ult i8 %1, 5
  %r = and i1 %2, %c
  ret i1 %r
}

define i1 @change_not_of_both(i8 %x, i8 %y, i8 %z) {
  %a = icmp sge i8 %x, %y
  %b = icmp ne i8 %y, %z
  %r = select i1 %a, i1 true, i1 %b
  ret i1 %r
}

define i1 @change_not_of_either(i8 %x, i8 %y, i8 %z) {
  %a = icmp sge i8 %x, %y
  %b = icmp ne i8 %y, %z
  %r = and i1 %a, %b
  ret i1 %r
}

define i1 @change_offset_into_the_bound(i8 %x) {
  %r = icmp slt i8 %x, -5
  %q = icmp ugt i8 %x, -8
  %e = xor i1 %r, %q
  ret i1 %e
}

define i1 @change_addresses_as_numbers(ptr %p, ptr %q) {
  %r = icmp ult ptr %p, %q
  ret i1 %r
}

define i1 @change_numbers_as_addresses(i64 %a, i64 %b) {
  %r = icmp ult i64 %a, %b
  ret i1 %r
}

define i8 @change_arm_decided(i8 %x, i8 %a, i8 %b, i8 %c) {
  %small = icmp ult i8 %x, 4
  %r = select i1 %small, i8 %a, i8 %c
  ret i8 %r
}

define ptr @change_select_of_offsets(i1 %c, ptr %p, i64 %i, i64 %j) {
  %1 = select i1 %c, i64 %i, i64 %j
  %r = getelementptr i32, ptr %p, i64 %1
  ret ptr %r
}

define i8 @change_sum_out_of_phi(i1 %c, i8 %x, i8 %y, i8 %k) {
entry:
  br i1 %c, label %a, label %b

a:                                                ; preds = %entry
  br label %join

b:                                                ; preds = %entry
  br label %join

join:                                             ; preds = %b, %a
  %r.in = phi i8 [ %x, %a ], [ %y, %b ]
  %s = add i8 %r.in, %k
  ret i8 %s
}

define i8 @keep_two_operands_that_differ(i1 %c, i8 %x, i8 %y, i8 %k, i8 %l) {
entry:
  br i1 %c, label %a, label %b

a:                                                ; preds = %entry
  %s = add i8 %x, %k
  br label %join

b:                                                ; preds = %entry
  %t = add i8 %y, %l
  br label %join

join:                                             ; preds = %b, %a
  %r = phi i8 [ %s, %a ], [ %t, %b ]
  ret i8 %r
}

define i1 @change_phi_of_the_opposite(i1 %c) {
entry:
  br i1 %c, label %a, label %join

a:                                                ; preds = %entry
  br label %join

join:                                             ; preds = %a, %entry
  %r = xor i1 %c, true
  ret i1 %r
}

define void @change_branch_on_a_not(i1 %c, ptr %p) {
  br i1 %c, label %b, label %a

a:                                                ; preds = %0
  store i8 0, ptr %p
  ret void

b:                                                ; preds = %0
  ret void
}

define i1 @change_letter(i8 %c) {
  %1 = and i8 %c, -33
  %2 = add i8 %1, -65
  %r = icmp ult i8 %2, 26
  ret i1 %r
}

define i1 @change_no_letter(i8 %c) {
  %1 = and i8 %c, -33
  %2 = add i8 %1, -91
  %r = icmp ult i8 %2, -26
  ret i1 %r
}

define i1 @keep_ranges_of_two_sizes(i8 %c) {
  %x = add i8 %c, -97
  %p = icmp ult i8 %x, 26
  %y = add i8 %c, -65
  %q = icmp ult i8 %y, 25
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @keep_ranges_two_bits_apart(i8 %c) {
  %x = add i8 %c, -113
  %p = icmp ult i8 %x, 6
  %y = add i8 %c, -65
  %q = icmp ult i8 %y, 6
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @keep_ranges_that_cross_the_bit(i8 %c) {
  %x = add i8 %c, -12
  %p = icmp ult i8 %x, 8
  %y = add i8 %c, -28
  %q = icmp ult i8 %y, 8
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @change_within_or_above(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %above = icmp ult i4 %hi, %x
  %r = or i1 %from, %above
  ret i1 %r
}

define i1 @change_within_or_above_in_turn(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %above = icmp ult i4 %hi, %x
  %r = or i1 %from, %above
  ret i1 %r
}

define i1 @keep_first_condition(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %to = icmp ule i4 %x, %hi
  %within = select i1 %to, i1 %from, i1 false
  %above = icmp ult i4 %hi, %x
  %r = or i1 %within, %above
  ret i1 %r
}

define i32 @change_unpredictable(i1 %c, i32 %x, i32 %y) {
  %r = select i1 %c, i32 %y, i32 %x, !unpredictable !0
  ret i32 %r
}

define i1 @change_within_or_above_disjoint(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %above = icmp ult i4 %hi, %x
  %r = or i1 %from, %above
  ret i1 %r
}

define i1 @change_joined_under_disjoint(i1 %a, i4 %x) {
  %1 = add i4 %x, -1
  %2 = icmp ult i4 %1, 2
  %inner = or i1 %a, %2
  ret i1 %inner
}

!0 = !{}
