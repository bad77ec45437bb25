target triple = "x86_64-unknown-linux-gnu"

define i1 @change_two_orders(i8 %x, i8 %y) {
  %a = icmp slt i8 %x, %y
  %b = icmp eq i8 %y, %x
  %r = or i1 %a, %b
  ret i1 %r
}

define i1 @change_two_float_orders(float %x, float %y) {
  %a = fcmp ole float %x, %y
  %b = fcmp une float %x, %y
  %r = and i1 %a, %b
  ret i1 %r
}

define i1 @keep_signed_and_unsigned(i8 %x, i8 %y) {
  %a = icmp slt i8 %x, %y
  %b = icmp ult i8 %x, %y
  %r = or i1 %a, %b
  ret i1 %r
}

define i1 @change_last_two_of_three(i1 %c, i8 %x) {
  %a = icmp sgt i8 %x, 3
  %s = select i1 %c, i1 %a, i1 false
  %b = icmp slt i8 %x, 9
  %r = select i1 %s, i1 %b, i1 false
  ret i1 %r
}

define i1 @change_first_and_last_of_three(i8 %x, i8 %y) {
  %a = icmp sgt i8 %x, 3
  %c = icmp eq i8 %y, 5
  %s = and i1 %a, %c
  %b = icmp slt i8 %x, 9
  %r = and i1 %s, %b
  ret i1 %r
}

define i1 @change_not_of_both(i8 %x, i8 %y, i8 %z) {
  %a = icmp slt i8 %x, %y
  %b = icmp eq i8 %y, %z
  %s = select i1 %a, i1 %b, i1 false
  %r = xor i1 %s, true
  ret i1 %r
}

define i1 @change_not_of_either(i8 %x, i8 %y, i8 %z) {
  %a = icmp slt i8 %x, %y
  %b = icmp eq i8 %y, %z
  %s = or i1 %a, %b
  %r = xor i1 %s, true
  ret i1 %r
}

define i1 @change_offset_into_the_bound(i8 %x) {
  %s = add i8 %x, 5
  %r = icmp ugt i8 %s, -124
  %t = add i8 %x, 7
  %q = icmp ult i8 %t, 7
  %e = xor i1 %r, %q
  ret i1 %e
}

define i1 @change_addresses_as_numbers(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %r = icmp ult i64 %a, %b
  ret i1 %r
}

define i1 @change_numbers_as_addresses(i64 %a, i64 %b) {
  %p = inttoptr i64 %a to ptr
  %q = inttoptr i64 %b to ptr
  %r = icmp ult ptr %p, %q
  ret i1 %r
}

define i8 @change_arm_decided(i8 %x, i8 %a, i8 %b, i8 %c) {
  %small = icmp ult i8 %x, 4
  %medium = icmp ult i8 %x, 9
  %s = select i1 %medium, i8 %a, i8 %b
  %r = select i1 %small, i8 %s, i8 %c
  ret i8 %r
}

define ptr @change_select_of_offsets(i1 %c, ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr i32, ptr %p, i64 %j
  %r = select i1 %c, ptr %a, ptr %b
  ret ptr %r
}

define i8 @change_sum_out_of_phi(i1 %c, i8 %x, i8 %y, i8 %k) {
entry:
  br i1 %c, label %a, label %b
a:
  %s = add nsw i8 %x, %k
  br label %join
b:
  %t = add i8 %y, %k
  br label %join
join:
  %r = phi i8 [ %s, %a ], [ %t, %b ]
  ret i8 %r
}

define i8 @keep_two_operands_that_differ(i1 %c, i8 %x, i8 %y, i8 %k, i8 %l) {
entry:
  br i1 %c, label %a, label %b
a:
  %s = add i8 %x, %k
  br label %join
b:
  %t = add i8 %y, %l
  br label %join
join:
  %r = phi i8 [ %s, %a ], [ %t, %b ]
  ret i8 %r
}

define i1 @change_phi_of_the_opposite(i1 %c) {
entry:
  br i1 %c, label %a, label %join
a:
  br label %join
join:
  %r = phi i1 [ false, %a ], [ true, %entry ]
  ret i1 %r
}

define void @change_branch_on_a_not(i1 %c, ptr %p) {
  %n = xor i1 %c, true
  br i1 %n, label %a, label %b
a:
  store i8 0, ptr %p
  ret void
b:
  ret void
}

define i1 @change_letter(i8 %c) {
  %x = add i8 %c, -97
  %p = icmp ult i8 %x, 26
  %y = add i8 %c, -65
  %q = icmp ult i8 %y, 26
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @change_no_letter(i8 %c) {
  %x = add i8 %c, -65
  %p = icmp ugt i8 %x, 25
  %y = add i8 %c, -97
  %q = icmp ugt i8 %y, 25
  %r = and i1 %p, %q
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

; In 12 to 19 the bit is both set and clear.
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
  %to = icmp ule i4 %x, %hi
  %within = and i1 %to, %from
  %above = icmp ult i4 %hi, %x
  %r = or i1 %within, %above
  ret i1 %r
}

define i1 @change_within_or_above_in_turn(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %to = icmp ule i4 %x, %hi
  %within = select i1 %from, i1 %to, i1 false
  %above = icmp ult i4 %hi, %x
  %r = or i1 %within, %above
  ret i1 %r
}

; Above the range, %to hides any poison in %lo.
define i1 @keep_first_condition(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %to = icmp ule i4 %x, %hi
  %within = select i1 %to, i1 %from, i1 false
  %above = icmp ult i4 %hi, %x
  %r = or i1 %within, %above
  ret i1 %r
}

define i32 @change_unpredictable(i1 %c, i32 %x, i32 %y) {
  %not = xor i1 %c, true
  %r = select i1 %not, i32 %x, i32 %y, !unpredictable !{}
  ret i32 %r
}

; The two sides exclude each other, but what is left of them does not.
define i1 @change_within_or_above_disjoint(i4 %lo, i4 %x, i4 %hi) {
  %from = icmp ule i4 %lo, %x
  %to = icmp ule i4 %x, %hi
  %within = and i1 %to, %from
  %above = icmp ult i4 %hi, %x
  %r = or disjoint i1 %within, %above
  ret i1 %r
}

; %a excludes %one, but not %two.
define i1 @change_joined_under_disjoint(i1 %a, i4 %x) {
  %one = icmp eq i4 %x, 1
  %two = icmp eq i4 %x, 2
  %inner = or disjoint i1 %a, %one
  %r = or i1 %inner, %two
  ret i1 %r
}
