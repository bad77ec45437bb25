; flags: -pass-remarks -force-vector-width=4 -force-vector-interleave=2
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@floats = global [18 x float] [float 0.0, float -0.0, float -1.0, float 0x7FF8000000000000, float -0.0, float -2.0, float 0.0, float -1.0, float -0.0, float 0.0, float -1.0, float -3.0, float 0.0, float -0.0, float -1.0, float -2.0, float -1.0, float -4.0]

define i64 @change_first_least(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i32 [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp slt i32 %x, %m
  %best = select i1 %leads, i32 %x, i32 %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @change_last_greatest(ptr %a, i64 %n, i16 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i16 [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i16, ptr %a, i64 %i
  %x = load i16, ptr %p
  %leads = icmp uge i16 %x, %m
  %best = select i1 %leads, i16 %x, i16 %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 40
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

; NaNs never lead, and the zeros tie.
define float @change_first_zero(float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %leads = fcmp ogt float %x, %m
  %best = select i1 %leads, float %x, float %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

; A NaN takes the lead and loses it again, so the vector loop gives way at the first.
define i64 @change_unordered(float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %leads = fcmp uge float %x, %m
  %best = select i1 %leads, float %x, float %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i32 @change_greatest_of_the_chosen(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i32 [ -1, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %low = trunc i32 %x to i1
  %beats = icmp sgt i32 %x, %m
  %leads = select i1 %low, i1 %beats, i1 false
  %best = select i1 %leads, i32 %x, i32 %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %best, %loop ]
  ret i32 %result
}

; Only the winner's load is made, after the loop.
define i32 @change_load_by_the_leader(ptr %a, i64 %n, ptr %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %m = phi i32 [ 0, %entry ], [ %best, %latch ]
  %v = phi i32 [ 0, %entry ], [ %value, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp sgt i32 %x, %m
  br i1 %leads, label %take, label %latch
take:
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  br label %latch
latch:
  %best = phi i32 [ %x, %take ], [ %m, %loop ]
  %value = phi i32 [ %y, %take ], [ %v, %loop ]
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %value, %latch ]
  ret i32 %result
}

; The load can be made neither by a lane that only thinks it leads, nor after the stores.
define i32 @keep_load_by_the_leader_and_a_store(ptr %a, i64 %n, ptr %b) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %m = phi i32 [ 0, %entry ], [ %best, %latch ]
  %v = phi i32 [ 0, %entry ], [ %value, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp sgt i32 %x, %m
  br i1 %leads, label %take, label %latch
take:
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  br label %latch
latch:
  %best = phi i32 [ %x, %take ], [ %m, %loop ]
  %value = phi i32 [ %y, %take ], [ %v, %loop ]
  store i32 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %value, %latch ]
  ret i32 %result
}

define i64 @change_both_ends(ptr %a, i64 %n, i32 %first, i32 %second) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %hi = phi i32 [ %first, %entry ], [ %high, %loop ]
  %lo = phi i32 [ %first, %entry ], [ %low, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %below = icmp slt i32 %x, %lo
  %low = select i1 %below, i32 %x, i32 %lo
  %above = icmp sgt i32 %x, %hi
  %leads = select i1 %below, i1 false, i1 %above
  %high = select i1 %leads, i32 %x, i32 %hi
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

; If the least starts above the greatest, an element may be both, and count only as the least.
define i64 @keep_both_ends_from_apart(ptr %a, i64 %n, i32 %first, i32 %second) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %hi = phi i32 [ %second, %entry ], [ %high, %loop ]
  %lo = phi i32 [ %first, %entry ], [ %low, %loop ]
  %at = phi i64 [ 0, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %below = icmp slt i32 %x, %lo
  %low = select i1 %below, i32 %x, i32 %lo
  %above = icmp sgt i32 %x, %hi
  %leads = select i1 %below, i1 false, i1 %above
  %high = select i1 %leads, i32 %x, i32 %hi
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_best_of_floats_that_is_stored(ptr %a, i64 %n, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %leads = fcmp olt float %x, %m
  %best = select i1 %leads, float %x, float %m
  %place = select i1 %leads, i64 %i, i64 %at
  store float %best, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_follower_of_the_old_best(ptr %a, i64 %n, i64 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i64 [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i64, ptr %a, i64 %i
  %x = load i64, ptr %p
  %leads = icmp slt i64 %x, %at
  %best = select i1 %leads, i64 %x, i64 %m
  %place = select i1 %leads, i64 %m, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i32 @keep_two_orders(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i32 [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %signed = icmp slt i32 %x, %m
  %unsigned = icmp ult i32 %x, %m
  %leads = and i1 %signed, %unsigned
  %best = select i1 %leads, i32 %x, i32 %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %best, %loop ]
  ret i32 %result
}

; A table has rows for four.
define i32 @keep_five_guards(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i32 [ 0, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %g0 = icmp sgt i32 %x, %m
  %t1 = icmp ne i32 %x, 1
  %g1 = and i1 %g0, %t1
  %t2 = icmp ne i32 %x, 2
  %g2 = and i1 %g1, %t2
  %t3 = icmp ne i32 %x, 3
  %g3 = and i1 %g2, %t3
  %t4 = icmp ne i32 %x, 4
  %g4 = and i1 %g3, %t4
  %t5 = icmp ne i32 %x, 5
  %g5 = and i1 %g4, %t5
  %best = select i1 %g5, i32 %x, i32 %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %best, %loop ]
  ret i32 %result
}

define i1 @keep_flag_that_is_stored(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %ok = phi i1 [ true, %entry ], [ %still, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %positive = icmp sgt i32 %x, 0
  %still = select i1 %ok, i1 %positive, i1 false
  %wide = zext i1 %still to i32
  store i32 %wide, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i1 [ %still, %loop ]
  ret i1 %result
}

define float @keep_maxnum_that_is_stored(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ 0.0, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %best = call float @llvm.maxnum.f32(float %m, float %x)
  store float %best, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @keep_any_other(ptr %a, i64 %n, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %leads = fcmp one float %x, %m
  %best = select i1 %leads, float %x, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @keep_ties_on_some_trips(ptr %a, i64 %n, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %odd = trunc i64 %i to i1
  %beats = fcmp ogt float %x, %m
  %ties = fcmp oge float %x, %m
  %leads = select i1 %odd, i1 %beats, i1 %ties
  %best = select i1 %leads, float %x, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

; No two zeros can tie, so it does not matter which lane has the best.
define float @change_greatest_magnitude(float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %size = call float @llvm.fabs.f32(float %x)
  %leads = fcmp ogt float %size, %m
  %best = select i1 %leads, float %size, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @change_maxnum(float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %best = call float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @change_maxnum_from_a_nan(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ 0x7FF8000000000000, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %best = call float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %best, %loop ]
  ret float %result
}

define i1 @change_all(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %ok = phi i1 [ true, %entry ], [ %still, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %positive = icmp sgt i32 %x, 0
  %still = select i1 %ok, i1 %positive, i1 false
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i1 [ %still, %loop ]
  ret i1 %result
}

define i32 @change_any_in_an_integer(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %r = phi i32 [ %start, %entry ], [ %wide, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %had = icmp ne i32 %r, 0
  %hit = icmp eq i32 %x, 3
  %found = select i1 %had, i1 true, i1 %hit
  %wide = zext i1 %found to i32
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i32 [ %wide, %loop ]
  ret i32 %result
}

define i1 @keep_flag_that_turns_back(ptr %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %on = phi i1 [ true, %entry ], [ %then, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %set = icmp sgt i32 %x, 0
  %stays = icmp ne i32 %x, -1
  %then = select i1 %on, i1 %stays, i1 %set
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i1 [ %then, %loop ]
  ret i1 %result
}

define i64 @keep_for_size(ptr %a, i64 %n, i32 %start) optsize {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi i32 [ %start, %entry ], [ %best, %loop ]
  %at = phi i64 [ -1, %entry ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp slt i32 %x, %m
  %best = select i1 %leads, i32 %x, i32 %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %exit
exit:
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

; Which of two zeros a machine gives depends on their order, so a -0 among the terms or as the start is left to the original loop.
define float @change_maxnum_of_zeros(ptr %a, i64 %n, float %start) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %max, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %max = call nnan float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret float %max
}

define float @keep_maxnum_of_flushed_numbers(ptr %a, i64 %n, float %start) "denormal-fp-math"="preserve-sign,preserve-sign" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %max, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %max = call float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  %result = phi float [ %max, %loop ]
  ret float %result
}
