; flags: -pass-remarks -force-vector-width=4 -force-vector-interleave=2
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; The flags go.
define i32 @change_hash(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %shifted = shl nsw i32 %h, 5
  %scaled = sub nsw i32 %shifted, %h
  %r = add nsw i32 %scaled, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_invariant_factor(ptr %a, i64 %n, i32 %start, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %h, %x
  %r = mul i32 %sum, %k
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_alternating(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = sub i32 %x, %h
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_rotation(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %turned = call i32 @llvm.fshl.i32(i32 %h, i32 %h, i32 5)
  %r = xor i32 %turned, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_disjoint_bits(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %tripled = mul i32 %h, 6
  %bit = and i32 %x, 1
  %sum = add i32 %tripled, 2
  %r = or disjoint i32 %sum, %bit
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_exclusive_total(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add nsw i32 %h, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %h, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_running_maximum(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = call i32 @llvm.smax.i32(i32 %h, i32 %x)
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_total_of_the_chosen(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %wanted = icmp sgt i32 %x, 0
  %sum = add i32 %h, %x
  %r = select i1 %wanted, i32 %sum, i32 %h
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_generator(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, 1103515245
  %sum = add i32 %scaled, 12345
  %r = and i32 %sum, 2147483647
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_checksum(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %s = phi i32 [ 7, %entry ], [ %sum, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %h, %x
  %sum = add i32 %s, %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %sum, %loop ]
  ret i32 %result
}

define i32 @change_checksum_of_the_totals_before(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %s = phi i32 [ 7, %entry ], [ %sum, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %h, %x
  %sum = add i32 %s, %h
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %sum, %loop ]
  ret i32 %result
}

; This is no checksum: each total is wanted.
define i32 @change_sum_of_totals_that_are_stored(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ 0, %entry ], [ %r, %loop ]
  %s = phi i32 [ 7, %entry ], [ %sum, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %h, %x
  %sum = add i32 %s, %r
  store i32 %r, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %sum, %loop ]
  ret i32 %result
}

define i32 @keep_product_under_xor(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, 33
  %r = xor i32 %scaled, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_rotation_under_a_sum(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %turned = call i32 @llvm.fshl.i32(i32 %h, i32 %h, i32 5)
  %r = add i32 %turned, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_rotation_and_shift(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %turned = call i32 @llvm.fshl.i32(i32 %h, i32 %h, i32 5)
  %shifted = shl i32 %turned, 1
  %r = xor i32 %shifted, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_masked_rotation(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %turned = call i32 @llvm.fshl.i32(i32 %h, i32 %h, i32 30)
  %mixed = xor i32 %turned, %x
  %r = and i32 %mixed, 255
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_mask_with_a_gap(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %h, %x
  %r = and i32 %sum, 254
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_varying_factor(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, %x
  %r = add i32 %scaled, 1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_scaled_on_some_trips(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %wanted = icmp sgt i32 %x, 0
  %scaled = mul i32 %h, 31
  %sum = add i32 %scaled, %x
  %r = select i1 %wanted, i32 %sum, i32 %h
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_choice_by_the_total(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %wanted = icmp slt i32 %h, 100
  %sum = add i32 %h, %x
  %r = select i1 %wanted, i32 %sum, i32 %h
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_two_factors(ptr %a, i64 %n, i32 %start, i32 %k) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %first = mul i32 %h, %k
  %both = add i32 %first, %h
  %r = add i32 %both, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

@nan_first = constant [16 x float] [float 0x7FF8000000000000, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0, float 1.0]

; The NaN sends the first step to the original loop. That must start from -1 itself: with the mask applied, the product overflows.
define i32 @change_masked_from_an_unmasked_start(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ -1, %entry ], [ %masked, %loop ]
  %m = phi float [ 0.0, %entry ], [ %max, %loop ]
  %p = getelementptr inbounds float, ptr @nan_first, i64 %i
  %x = load float, ptr %p
  %max = call float @llvm.maxnum.f32(float %m, float %x)
  %scaled = mul nsw i32 %h, 3
  %sum = add nsw i32 %scaled, 5
  %masked = and i32 %sum, 2147483647
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 16
  br i1 %more, label %loop, label %exit
exit:
  store float %max, ptr %out
  ret i32 %masked
}
