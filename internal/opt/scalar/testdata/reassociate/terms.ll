define i32 @change_earliest_first(i32 %a, i32 %b, ptr %p) {
  %x = load i32, ptr %p
  %s = add i32 %x, %a
  %r = add i32 %s, %b
  ret i32 %r
}

define i32 @change_constants_meet(i32 %a, i32 %b) {
  %s = mul i32 %a, 3
  %t = mul i32 %s, %b
  %r = mul i32 %t, 5
  ret i32 %r
}

define i32 @change_constant_subtracted(i32 %a, i32 %b) {
  %s = sub i32 7, %a
  %t = add i32 %s, %b
  %r = sub i32 %t, 2
  ret i32 %r
}

define i32 @change_tree_to_chain(i32 %a, i32 %b, i32 %c, i32 %d) {
  %s = and i32 %a, %c
  %t = and i32 %b, %d
  %r = and i32 %s, %t
  ret i32 %r
}

define i32 @change_like_terms(i32 %a, i32 %b) {
  %s = add i32 %a, %b
  %t = add i32 %s, %a
  %r = add i32 %t, %a
  ret i32 %r
}

define i32 @change_all_cancel(i32 %a, i32 %b) {
  %s = add i32 %a, %b
  %t = sub i32 %s, %a
  %r = sub i32 %t, %b
  ret i32 %r
}

define i32 @change_only_negative_left(i32 %a, i32 %b, i32 %c) {
  %s = sub i32 %c, %a
  %t = sub i32 %s, %b
  %r = sub i32 %t, %c
  ret i32 %r
}

define i32 @change_xor_pair(i32 %a, i32 %b) {
  %s = xor i32 %a, %b
  %r = xor i32 %s, %a
  ret i32 %r
}

define i32 @change_or_twice(i32 %a, i32 %b) {
  %s = or i32 %a, %b
  %r = or i32 %s, %a
  ret i32 %r
}

define i32 @change_complement(i32 %a, i32 %b) {
  %n = xor i32 %a, -1
  %s = and i32 %n, %b
  %r = and i32 %s, %a
  ret i32 %r
}

define <2 x i8> @change_vector(<2 x i8> %a, <2 x i8> %b) {
  %s = add <2 x i8> %a, <i8 1, i8 2>
  %t = add <2 x i8> %s, %b
  %r = add <2 x i8> %t, <i8 3, i8 4>
  ret <2 x i8> %r
}

define i8 @change_drops_nsw(i8 %a, i8 %b, i8 %c) {
  %s = add nsw i8 %c, %b
  %r = add nsw i8 %s, %a
  ret i8 %r
}

define i8 @change_carries_nuw(i8 %a, i8 %b, i8 %c) {
  %s = add nuw i8 %c, %b
  %r = add nuw i8 %s, %a
  ret i8 %r
}

define i8 @change_difference_drops_nuw(i8 %a, i8 %b, i8 %c) {
  %s = add nuw i8 %c, %b
  %r = sub nuw i8 %s, %a
  ret i8 %r
}

define i8 @change_product_drops_nuw(i8 %a, i8 %b, i8 %c) {
  %s = mul nuw i8 %c, %b
  %r = mul nuw i8 %s, %a
  ret i8 %r
}

define i8 @change_carries_disjoint(i8 %a, i8 %b, i8 %c) {
  %s = or disjoint i8 %c, %b
  %r = or disjoint i8 %s, %a
  ret i8 %r
}

define float @change_float_constants(float %x) {
  %a = fadd reassoc nsz float %x, 1.0
  %r = fadd reassoc nsz float %a, 2.0
  ret float %r
}

define float @change_float_like_terms(float %x, float %y) {
  %a = fadd fast float %x, %y
  %r = fadd fast float %a, %x
  ret float %r
}

define float @change_finite_floats_cancel(float %x, float %y) {
  %n = fneg fast float %y
  %a = fadd fast float %x, %n
  %r = fsub fast float %a, %x
  ret float %r
}

define float @change_float_factor(float %a, float %b, float %x) {
  %ax = fmul fast float %x, %a
  %bx = fmul fast float %x, %b
  %r = fadd fast float %ax, %bx
  ret float %r
}

define i32 @keep_in_order(i32 %a, i32 %b, i32 %c) {
  %s = add i32 %a, %b
  %r = add i32 %s, %c
  ret i32 %r
}

define i32 @keep_square(i32 %a, i32 %b) {
  %s = mul i32 %a, %a
  %r = mul i32 %s, %b
  ret i32 %r
}

define i32 @keep_shared_part(i32 %a, i32 %b, ptr %p) {
  %s = add i32 %b, 1
  store i32 %s, ptr %p
  %r = add i32 %s, 2
  ret i32 %r
}

define i32 @keep_shared_product(i32 %a, i32 %b, i32 %x, ptr %p) {
  %ax = mul i32 %a, %x
  %bx = mul i32 %b, %x
  store i32 %ax, ptr %p
  %r = add i32 %ax, %bx
  ret i32 %r
}

define i32 @keep_across_blocks(i32 %a) {
  %s = add i32 %a, 1
  br label %next
next:
  %r = add i32 %s, 2
  ret i32 %r
}

define i64 @keep_nsw_of_an_index(i32 %a, i32 %b, i32 %c) {
  %s = add nsw i32 %c, %b
  %t = add nsw i32 %s, %a
  %r = sext i32 %t to i64
  ret i64 %r
}

define i1 @keep_order_of_conditions(i1 %a, i1 %b, i1 %c) {
  %s = and i1 %c, %b
  %r = and i1 %s, %a
  ret i1 %r
}

define float @keep_signed_zeros(float %x) {
  %a = fadd reassoc float %x, 1.0
  %r = fadd reassoc float %a, 2.0
  ret float %r
}

define float @keep_infinity_less_itself(float %x, float %y) {
  %a = fsub reassoc nsz float %x, %x
  %r = fadd reassoc nsz float %a, %y
  ret float %r
}
