@seed = internal global i32 7

define i32 @change_seed_in_variable() {
  %seed = load i32, ptr @seed
  %scaled = mul i32 %seed, 16807
  %sum = add i32 %scaled, 12345
  %next = and i32 %sum, 65535
  store i32 %next, ptr @seed
  %after = sub nsw i32 %next, 1
  ret i32 %after
}

define void @change_seed_in_array(ptr %state, i32 %i) {
  %before = sub nsw i32 %i, 1
  %from = getelementptr i32, ptr %state, i32 %before
  %seed = load i32, ptr %from
  %mixed = add i32 %seed, %i
  %next = mul i32 %mixed, 48271
  %to = getelementptr i32, ptr %state, i32 %i
  store i32 %next, ptr %to
  ret void
}

define i32 @change_one_scrambling_step(i32 %x) {
  %scaled = mul i32 %x, 1103515245
  %sum = add i32 %scaled, 12345
  %masked = and i32 %sum, 65535
  %after = sub nsw i32 %masked, 1
  ret i32 %after
}

define void @keep_units_and_rows(ptr %from, ptr %to, i64 %wide) {
  %x = load i32, ptr %from
  %micro = mul nsw i32 %x, 1000000
  store i32 %micro, ptr %to
  %row = mul nsw i32 %x, 65535
  %fits = mul nsw i64 %wide, 1103515245
  ret void
}

define i32 @change_under_sign_mask(i32 %seed, i32 %factor) {
  %scaled = mul i32 %seed, %factor
  %sum = add i32 %scaled, 11
  %next = and i32 %sum, 2147483647
  ret i32 %next
}

define i32 @keep_under_other_masks(i32 %x, i32 %y) {
  %product = mul nsw i32 %x, %y
  %low = and i32 %product, 255
  %sum = add nsw i32 %low, %y
  %positive = and i32 %sum, 2147483647
  ret i32 %positive
}
