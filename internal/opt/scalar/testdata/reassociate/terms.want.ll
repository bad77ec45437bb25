define i32 @change_earliest_first(i32 %a, i32 %b, ptr %p) {
  %x = load i32, ptr %p
  %1 = add i32 %a, %b
  %r = add i32 %1, %x
  ret i32 %r
}

define i32 @change_constants_meet(i32 %a, i32 %b) {
  %1 = mul i32 %a, %b
  %r = mul i32 %1, 15
  ret i32 %r
}

define i32 @change_constant_subtracted(i32 %a, i32 %b) {
  %1 = sub i32 %b, %a
  %r = add i32 %1, 5
  ret i32 %r
}

define i32 @change_tree_to_chain(i32 %a, i32 %b, i32 %c, i32 %d) {
  %1 = and i32 %a, %b
  %2 = and i32 %1, %c
  %r = and i32 %2, %d
  ret i32 %r
}

define i32 @change_like_terms(i32 %a, i32 %b) {
  %1 = mul i32 %a, 3
  %r = add i32 %1, %b
  ret i32 %r
}

define i32 @change_all_cancel(i32 %a, i32 %b) {
  ret i32 0
}

define i32 @change_only_negative_left(i32 %a, i32 %b, i32 %c) {
  %1 = add i32 %a, %b
  %r = sub i32 0, %1
  ret i32 %r
}

define i32 @change_xor_pair(i32 %a, i32 %b) {
  ret i32 %b
}

define i32 @change_or_twice(i32 %a, i32 %b) {
  %r = or i32 %a, %b
  ret i32 %r
}

define i32 @change_complement(i32 %a, i32 %b) {
  ret i32 0
}

define <2 x i8> @change_vector(<2 x i8> %a, <2 x i8> %b) {
  %1 = add <2 x i8> %a, %b
  %r = add <2 x i8> %1, <i8 4, i8 6>
  ret <2 x i8> %r
}

define i8 @change_drops_nsw(i8 %a, i8 %b, i8 %c) {
  %1 = add i8 %a, %b
  %r = add i8 %1, %c
  ret i8 %r
}

define i8 @change_carries_nuw(i8 %a, i8 %b, i8 %c) {
  %1 = add nuw i8 %a, %b
  %r = add nuw i8 %1, %c
  ret i8 %r
}

define i8 @change_difference_drops_nuw(i8 %a, i8 %b, i8 %c) {
  %1 = sub i8 %b, %a
  %r = add i8 %1, %c
  ret i8 %r
}

define i8 @change_product_drops_nuw(i8 %a, i8 %b, i8 %c) {
  %1 = mul i8 %a, %b
  %r = mul i8 %1, %c
  ret i8 %r
}

define i8 @change_carries_disjoint(i8 %a, i8 %b, i8 %c) {
  %1 = or disjoint i8 %a, %b
  %r = or disjoint i8 %1, %c
  ret i8 %r
}

define float @change_float_constants(float %x) {
  %r = fadd reassoc nsz float %x, 3.000000e+00
  ret float %r
}

define float @change_float_like_terms(float %x, float %y) {
  %1 = fmul fast float %x, 2.000000e+00
  %r = fadd fast float %1, %y
  ret float %r
}

define float @change_finite_floats_cancel(float %x, float %y) {
  %r = fneg fast float %y
  ret float %r
}

define float @change_float_factor(float %a, float %b, float %x) {
  %1 = fadd fast float %a, %b
  %r = fmul fast float %1, %x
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

next:                                             ; preds = %0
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
  %a = fadd reassoc float %x, 1.000000e+00
  %r = fadd reassoc float %a, 2.000000e+00
  ret float %r
}

define float @keep_infinity_less_itself(float %x, float %y) {
  %a = fsub reassoc nsz float %x, %x
  %r = fadd reassoc nsz float %a, %y
  ret float %r
}
