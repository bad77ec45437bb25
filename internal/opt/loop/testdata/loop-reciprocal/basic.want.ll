target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @change_quotient(ptr %a, i32 %d, i64 %n) {
entry:
  %d.fr = freeze i32 %d
  %0 = call i32 @llvm.umax.i32(i32 %d.fr, i32 1)
  %1 = udiv i32 -1, %0
  %d.reciprocal = zext i32 %1 to i64
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %2 = freeze i32 %x
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %d.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %d.fr
  %8 = sub i32 %2, %7
  %9 = icmp uge i32 %8, %d.fr
  %10 = zext i1 %9 to i32
  %q = add i32 %6, %10
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @change_signed_remainder_of_64_bits(ptr %a, i64 %d, i64 %n) {
entry:
  %d.fr = freeze i64 %d
  %0 = call i64 @llvm.abs.i64(i64 %d.fr, i1 false)
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = udiv i64 -1, %1
  %d.reciprocal = zext i64 %2 to i128
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i64, ptr %a, i64 %i
  %x = load i64, ptr %p
  %3 = freeze i64 %x
  %4 = call i64 @llvm.abs.i64(i64 %3, i1 false)
  %5 = zext i64 %4 to i128
  %6 = mul nuw i128 %5, %d.reciprocal
  %7 = lshr i128 %6, 64
  %8 = trunc i128 %7 to i64
  %9 = mul i64 %8, %0
  %10 = sub i64 %4, %9
  %11 = sub i64 %10, %0
  %12 = call i64 @llvm.umin.i64(i64 %10, i64 %11)
  %13 = ashr i64 %3, 63
  %14 = xor i64 %12, %13
  %q = sub i64 %14, %13
  store i64 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @change_with_no_signs_to_mend(ptr %a, i32 noundef range(i32 1, 100) %d, i64 %n) {
entry:
  %0 = call i32 @llvm.umax.i32(i32 %d, i32 1)
  %1 = udiv i32 -1, %0
  %d.reciprocal = zext i32 %1 to i64
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = lshr i32 %x, 1
  %2 = freeze i32 %y
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %d.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %d
  %8 = sub i32 %2, %7
  %9 = icmp uge i32 %8, %d
  %10 = zext i1 %9 to i32
  %q = add i32 %6, %10
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @change_but_never_divide_by_zero(ptr %a, i32 %d, i64 %n) {
entry:
  %d.fr = freeze i32 %d
  %0 = call i32 @llvm.umax.i32(i32 %d.fr, i32 1)
  %1 = udiv i32 -1, %0
  %d.reciprocal = zext i32 %1 to i64
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %safe = icmp ne i32 %d, 0
  br i1 %safe, label %divide, label %latch

divide:                                           ; preds = %loop
  %2 = freeze i32 %x
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %d.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %d.fr
  %8 = sub i32 %2, %7
  %9 = icmp uge i32 %8, %d.fr
  %10 = zext i1 %9 to i32
  %q = add i32 %6, %10
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %divide, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @change_with_a_poison_divisor_that_is_never_used(ptr %a, i32 %d, i64 %n) {
entry:
  %e = shl nuw i32 %d, 30
  %e.fr = freeze i32 %e
  %0 = call i32 @llvm.umax.i32(i32 %e.fr, i32 1)
  %1 = udiv i32 -1, %0
  %e.reciprocal = zext i32 %1 to i64
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %safe = icmp eq i32 %x, 77
  br i1 %safe, label %divide, label %latch

divide:                                           ; preds = %loop
  %2 = freeze i32 %x
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %e.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %e.fr
  %8 = sub i32 %2, %7
  %9 = icmp uge i32 %8, %e.fr
  %10 = zext i1 %9 to i32
  %q = add i32 %6, %10
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %divide, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @change_each_arm_by_itself(ptr %a, i32 %d, i64 %n) {
entry:
  %d.fr = freeze i32 %d
  %0 = call i32 @llvm.umax.i32(i32 %d.fr, i32 1)
  %1 = udiv i32 -1, %0
  %d.reciprocal = zext i32 %1 to i64
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %odd = trunc i64 %i to i1
  br i1 %odd, label %one, label %other

one:                                              ; preds = %loop
  %2 = freeze i32 %x
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %d.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %d.fr
  %8 = sub i32 %2, %7
  %9 = icmp uge i32 %8, %d.fr
  %10 = zext i1 %9 to i32
  %q = add i32 %6, %10
  store i32 %q, ptr %p
  br label %latch

other:                                            ; preds = %loop
  %11 = freeze i32 %x
  %12 = zext i32 %11 to i64
  %13 = mul nuw i64 %12, %d.reciprocal
  %14 = lshr i64 %13, 32
  %15 = trunc i64 %14 to i32
  %16 = mul i32 %15, %d.fr
  %17 = sub i32 %11, %16
  %18 = sub i32 %17, %d.fr
  %r = call i32 @llvm.umin.i32(i32 %17, i32 %18)
  store i32 %r, ptr %p
  br label %latch

latch:                                            ; preds = %other, %one
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @change_once_for_a_nest_of_short_loops(ptr %a, i32 noundef %d, i64 %n) {
entry:
  %0 = call i32 @llvm.umax.i32(i32 %d, i32 1)
  %1 = udiv i32 -1, %0
  %d.reciprocal = zext i32 %1 to i64
  br label %outer

outer:                                            ; preds = %outer.latch, %entry
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  br label %loop

loop:                                             ; preds = %loop, %outer
  %i = phi i64 [ 0, %outer ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i32], ptr %a, i64 %j, i64 %i
  %x = load i32, ptr %p
  %2 = freeze i32 %x
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %d.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %d
  %8 = sub i32 %2, %7
  %9 = sub i32 %8, %d
  %q = call i32 @llvm.umin.i32(i32 %8, i32 %9)
  store i32 %q, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 2
  br i1 %more, label %loop, label %outer.latch

outer.latch:                                      ; preds = %loop
  %j.next = add nuw nsw i64 %j, 1
  %again = icmp slt i64 %j.next, %n
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %outer.latch
  ret void
}

define void @keep_constant(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = udiv i32 %x, 7
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_varying(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = udiv i32 %d, %x
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_three_trips(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = udiv i32 %x, %d
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, 3
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_search(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = urem i32 %x, %d
  %found = icmp eq i32 %r, 3
  br i1 %found, label %exit, label %on

on:                                               ; preds = %loop
  br label %latch

latch:                                            ; preds = %on
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  ret void
}

define void @keep_rare(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %rare = icmp ult i32 %x, 9
  br i1 %rare, label %divide, label %latch, !prof !0

divide:                                           ; preds = %loop
  %q = udiv i32 %x, %d
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %divide, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: optsize
define void @keep_for_size(ptr %a, i32 %d, i64 %n) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = udiv i32 %x, %d
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_128_bits(ptr %a, i128 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i128, ptr %a, i64 %i
  %x = load i128, ptr %p
  %q = udiv i128 %x, %d
  store i128 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

attributes #0 = { optsize }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!"branch_weights", i32 1, i32 2000}
; @change_quotient, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @change_signed_remainder_of_64_bits, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @change_with_no_signs_to_mend, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @change_but_never_divide_by_zero, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @change_with_a_poison_divisor_that_is_never_used, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @change_each_arm_by_itself, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @change_once_for_a_nest_of_short_loops, loop %loop: loop-reciprocal: divides by an invariant with a multiplication
; @keep_three_trips, loop %loop: loop-reciprocal: %q may run too seldom to pay for a reciprocal
; @keep_search, loop %loop: loop-reciprocal: %r may run too seldom to pay for a reciprocal
; @keep_rare, loop %loop: loop-reciprocal: %q may run too seldom to pay for a reciprocal
; @keep_for_size, loop %loop: loop-reciprocal: %q is shorter than a multiplication by a reciprocal
; @keep_128_bits, loop %loop: loop-reciprocal: the target gains nothing by a reciprocal for %q
