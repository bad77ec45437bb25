; passes: loop(indvars,loop-deletion),adce,simplifycfg
; Only the loops that need a power or a root may remain.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define i64 @change_inclusive_sum(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %a to i64
  %conv1 = zext i32 %b to i64
  %cmp = icmp ule i32 %a, %b
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add, %for.body ], [ 0, %entry ]
  %i = phi i64 [ %inc, %for.body ], [ %conv, %entry ]
  %add = add i64 %s, %i
  %inc = add nuw nsw i64 %i, 1
  %cmp1 = icmp ule i64 %inc, %conv1
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_exact_landing(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %mul = mul i32 %a, 3
  %add = add i32 %b, %mul
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add1, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add1, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %add2, %for.body ], [ %b, %entry ]
  %add1 = add i64 %s, 11
  %add2 = add i32 %i, 3
  %cmp1 = icmp ne i32 %add2, %add
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_runtime_stride(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %and = and i32 %b, 15
  %add = add nuw nsw i32 %and, 1
  %conv = zext nneg i32 %add to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add3, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add3, %for.body ], [ 0, %entry ]
  %i = phi i64 [ %add4, %for.body ], [ 0, %entry ]
  %add3 = add i64 %s, %i
  %add4 = add nuw nsw i64 %i, %conv
  %cmp1 = icmp ult i64 %add4, %conv1
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_down_by_five(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ %conv, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add, %for.body ], [ %conv, %entry ]
  %i = phi i64 [ %sub, %for.body ], [ %conv1, %entry ]
  %add = add i64 %s, %i
  %sub = add nsw i64 %i, -5
  %cmp1 = icmp sgt i64 %i, 5
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_meet_in_middle(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ult i32 %a, %b
  br i1 %cmp, label %while.body, label %while.end

while.body:
  %lo = phi i32 [ %inc, %while.body ], [ %a, %entry ]
  %hi = phi i32 [ %dec, %while.body ], [ %b, %entry ]
  %s = phi i64 [ %add, %while.body ], [ 0, %entry ]
  %sub = sub nuw i32 %hi, %lo
  %conv = zext i32 %sub to i64
  %add = add i64 %s, %conv
  %inc = add nuw i32 %lo, 1
  %dec = add i32 %hi, -1
  %cmp1 = icmp ult i32 %inc, %dec
  br i1 %cmp1, label %while.body, label %while.end

while.end:
  %s.lcssa = phi i64 [ %add, %while.body ], [ 0, %entry ]
  ret i64 %s.lcssa
}

define i64 @change_first_of_two_exits(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  %0 = icmp ne i32 %b, 0
  %1 = and i1 %cmp, %0
  br i1 %1, label %if.end, label %cleanup

if.end:
  %s = phi i64 [ %add, %if.end ], [ 0, %entry ]
  %i = phi i32 [ %inc, %if.end ], [ 0, %entry ]
  %add = add i64 %s, 7
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  %2 = icmp ne i32 %inc, %b
  %3 = and i1 %cmp1, %2
  br i1 %3, label %if.end, label %cleanup

cleanup:
  %s.lcssa = phi i64 [ %add, %if.end ], [ 0, %entry ]
  ret i64 %s.lcssa
}

define i64 @change_square_sum(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add4, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add4, %for.body ], [ 0, %entry ]
  %i = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %conv2 = zext i32 %b to i64
  %0 = add nuw nsw i64 %i, %conv2
  %add = mul i64 %i, %0
  %add4 = add i64 %s, %add
  %inc = add nuw nsw i64 %i, 1
  %cmp1 = icmp ult i64 %inc, %conv
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_fourth_power_sum(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ %conv, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add, %for.body ], [ %conv, %entry ]
  %i = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %mul = mul nuw i64 %i, %i
  %mul3 = mul i64 %mul, %i
  %mul4 = mul i64 %mul3, %i
  %add = add i64 %s, %mul4
  %inc = add nuw nsw i64 %i, 1
  %cmp1 = icmp ult i64 %inc, %conv1
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_lower_triangle(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %shr = lshr i32 %a, 9
  %conv = zext nneg i32 %shr to i64
  %cmp = icmp ugt i32 %a, 511
  br i1 %cmp, label %for.cond2.preheader, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.cond.cleanup5 ], [ 0, %entry ]
  ret i64 %s.lcssa

for.cond2.preheader:
  %s = phi i64 [ %add, %for.cond.cleanup5 ], [ 0, %entry ]
  %i = phi i64 [ %inc9, %for.cond.cleanup5 ], [ 0, %entry ]
  br label %for.body6

for.cond.cleanup5:
  %inc9 = add nuw nsw i64 %i, 1
  %cmp1 = icmp ult i64 %inc9, %conv
  br i1 %cmp1, label %for.cond2.preheader, label %for.cond.cleanup

for.body6:
  %s1 = phi i64 [ %add, %for.body6 ], [ %s, %for.cond2.preheader ]
  %j = phi i64 [ %inc, %for.body6 ], [ 0, %for.cond2.preheader ]
  %conv7 = zext i32 %b to i64
  %add = add i64 %s1, %conv7
  %inc = add i64 %j, 1
  %cmp3 = icmp ule i64 %inc, %i
  br i1 %cmp3, label %for.body6, label %for.cond.cleanup5
}

define i64 @change_root_by_counting(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %a to i64
  %conv1 = zext i32 %b to i64
  %mul = mul nuw i64 %conv, %conv1
  br label %while.cond

while.cond:
  %i = phi i64 [ 0, %entry ], [ %inc, %while.cond ]
  %mul2 = mul i64 %i, %i
  %cmp = icmp ult i64 %mul2, %mul
  %inc = add i64 %i, 1
  br i1 %cmp, label %while.cond, label %while.end

while.end:
  ret i64 %i
}

define i64 @change_power_of_three(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i64 [ %mul, %for.body ], [ %conv, %entry ]
  ret i64 %x.lcssa

for.body:
  %x = phi i64 [ %mul, %for.body ], [ %conv, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %mul = mul i64 %x, 3
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_generator_skip(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %add, %for.body ], [ %b, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %add, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %mul = mul i32 %x, 40693
  %add = add i32 %mul, 977
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_octal_digits(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %n.lcssa = phi i64 [ %inc, %for.body ], [ %conv, %entry ]
  ret i64 %n.lcssa

for.body:
  %n = phi i64 [ %inc, %for.body ], [ %conv, %entry ]
  %x = phi i32 [ %shr, %for.body ], [ %a, %entry ]
  %inc = add i64 %n, 1
  %shr = lshr i32 %x, 3
  %cmp1 = icmp ugt i32 %x, 7
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_double_until(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  br label %while.cond

while.cond:
  %x = phi i64 [ 1, %entry ], [ %shl, %while.cond ]
  %conv = zext i32 %a to i64
  %cmp = icmp ult i64 %x, %conv
  %shl = shl nuw nsw i64 %x, 1
  br i1 %cmp, label %while.cond, label %while.end

while.end:
  %conv2 = zext i32 %b to i64
  %add = add nuw i64 %x, %conv2
  ret i64 %add
}

define i64 @change_clear_low_bits(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %xor = xor i32 %a, %b
  %cmp = icmp ne i32 %xor, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %n.lcssa = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %conv = zext i32 %n.lcssa to i64
  ret i64 %conv

for.body:
  %n = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %x = phi i32 [ %and, %for.body ], [ %xor, %entry ]
  %inc = add i32 %n, 1
  %sub = add i32 %x, -1
  %and = and i32 %x, %sub
  %cmp1 = icmp ne i32 %and, 0
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_trailing_value(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %add, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %prev.in = phi i32 [ %i, %for.body ], [ %b, %entry ]
  %conv = zext i32 %prev.in to i64
  %add = add i64 %s, %conv
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_swap_pair(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  br label %for.cond

for.cond:
  %i = phi i32 [ 0, %entry ], [ %inc, %for.cond ]
  %y = phi i64 [ 17, %entry ], [ %x, %for.cond ]
  %x = phi i64 [ %conv, %entry ], [ %y, %for.cond ]
  %cmp = icmp ult i32 %i, %a
  %inc = add nuw i32 %i, 1
  br i1 %cmp, label %for.cond, label %for.cond.cleanup

for.cond.cleanup:
  %mul = mul i64 %x, 3
  %add = add i64 %mul, %y
  ret i64 %add
}

define i64 @change_one_minus(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %sub, %for.body ], [ %b, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %sub, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %sub = sub i32 1, %x
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_weekday(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %rem = urem i32 %b, 7
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %day.lcssa = phi i32 [ %rem1, %for.body ], [ %rem, %entry ]
  %conv = zext nneg i32 %day.lcssa to i64
  ret i64 %conv

for.body:
  %day = phi i32 [ %rem1, %for.body ], [ %rem, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %add = add nuw nsw i32 %day, 1
  %rem1 = urem i32 %add, 7
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_ring_index(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %and = and i32 %b, 63
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %slot.lcssa = phi i32 [ %and1, %for.body ], [ %and, %entry ]
  %conv = zext nneg i32 %slot.lcssa to i64
  ret i64 %conv

for.body:
  %slot = phi i32 [ %and1, %for.body ], [ %and, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %add = add nuw nsw i32 %slot, 1
  %and1 = and i32 %add, 63
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_fibonacci(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i64 [ %y, %for.body ], [ %conv, %entry ]
  ret i64 %x.lcssa

for.body:
  %x = phi i64 [ %y, %for.body ], [ %conv, %entry ]
  %y = phi i64 [ %add, %for.body ], [ 1, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %add = add i64 %x, %y
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_below_threshold(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %s1, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %s1, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %cmp1 = icmp ult i32 %i, %b
  %conv = zext i32 %i to i64
  %0 = select i1 %cmp1, i64 %conv, i64 0
  %s1 = add i64 %s, %0
  %inc = add nuw i32 %i, 1
  %cmp2 = icmp ult i32 %inc, %a
  br i1 %cmp2, label %for.body, label %for.cond.cleanup
}

define i64 @change_odd_turns(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %s1, %for.body ], [ %conv, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %s1, %for.body ], [ %conv, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %and = and i32 %i, 1
  %tobool = icmp eq i32 %and, 0
  %conv2 = zext i32 %i to i64
  %0 = select i1 %tobool, i64 0, i64 %conv2
  %s1 = add i64 %s, %0
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_running_max(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %b to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %best.lcssa = phi i64 [ %best1, %for.body ], [ %conv, %entry ]
  ret i64 %best.lcssa

for.body:
  %best = phi i64 [ %best1, %for.body ], [ %conv, %entry ]
  %i = phi i64 [ %inc, %for.body ], [ 0, %entry ]
  %mul = shl nuw nsw i64 %i, 1
  %cmp3 = icmp ult i64 %mul, %best
  %mul5 = shl nuw nsw i64 %i, 1
  %add6 = or disjoint i64 %mul5, 1
  %best1 = select i1 %cmp3, i64 %best, i64 %add6
  %inc = add nuw nsw i64 %i, 1
  %cmp1 = icmp ult i64 %inc, %conv1
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_xor_prefix(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %xor, %for.body ], [ %b, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %xor, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %xor = xor i32 %x, %i
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_byte_into_wide(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = trunc i32 %b to i8
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %c = phi i8 [ %inc, %for.body ], [ %conv, %entry ]
  %s = phi i64 [ %add, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc3, %for.body ], [ 0, %entry ]
  %inc = add i8 %c, 1
  %conv2 = zext i8 %c to i64
  %add = add i64 %s, %conv2
  %inc3 = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc3, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_two_exit_vals(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %cleanup

for.body:
  %cmp2 = phi i1 [ %cmp3, %if.end ], [ %cmp, %entry ]
  %s = phi i64 [ %add3, %if.end ], [ 0, %entry ]
  %i = phi i32 [ %inc, %if.end ], [ 0, %entry ]
  %conv = zext i32 %i to i64
  %add = add i64 %s, %conv
  %cmp1 = icmp eq i32 %i, %b
  br i1 %cmp1, label %if.then, label %if.end

if.then:
  %mul = shl i64 %add, 1
  br label %cleanup

if.end:
  %add3 = add i64 %add, 1
  %inc = add nuw i32 %i, 1
  %cmp3 = icmp ult i32 %inc, %a
  br i1 %cmp3, label %for.body, label %cleanup

cleanup:
  %cmp4 = phi i1 [ %cmp2, %if.then ], [ %cmp3, %if.end ], [ %cmp, %entry ]
  %s1 = phi i64 [ %add, %if.then ], [ %add3, %if.end ], [ 0, %entry ]
  %retval = phi i64 [ %mul, %if.then ], [ undef, %entry ], [ undef, %if.end ]
  %retval1 = select i1 %cmp4, i64 %retval, i64 %s1
  ret i64 %retval1
}

define i64 @change_strict_tri_int(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %shr = lshr i32 %a, 9
  %cmp = icmp ugt i32 %a, 511
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %s.lcssa1, %for.cond.cleanup3 ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %s.lcssa1, %for.cond.cleanup3 ], [ 0, %entry ]
  %i = phi i32 [ %inc7, %for.cond.cleanup3 ], [ 0, %entry ]
  %add = add nuw nsw i32 %i, 1
  %cmp2 = icmp samesign ult i32 %add, %shr
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:
  %s.lcssa1 = phi i64 [ %s, %for.body ], [ %add5, %for.body4 ]
  %inc7 = add nuw nsw i32 %i, 1
  %cmp1 = icmp samesign ult i32 %inc7, %shr
  br i1 %cmp1, label %for.body, label %for.cond.cleanup

for.body4:
  %s1 = phi i64 [ %add5, %for.body4 ], [ %s, %for.body ]
  %j = phi i32 [ %inc, %for.body4 ], [ %add, %for.body ]
  %sub = sub nsw i32 %j, %i
  %conv = sext i32 %sub to i64
  %add5 = add i64 %s1, %conv
  %inc = add nuw nsw i32 %j, 1
  %cmp2.1 = icmp samesign ult i32 %inc, %shr
  br i1 %cmp2.1, label %for.body4, label %for.cond.cleanup3
}

define i64 @change_tetra(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %shr = lshr i32 %a, 13
  %conv = zext nneg i32 %shr to i64
  %cmp = icmp ugt i32 %a, 8191
  br i1 %cmp, label %for.cond2.preheader, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %s.lcssa1, %for.cond.cleanup5 ], [ 0, %entry ]
  ret i64 %s.lcssa

for.cond2.preheader:
  %s = phi i64 [ %s.lcssa1, %for.cond.cleanup5 ], [ 0, %entry ]
  %i = phi i64 [ %inc17, %for.cond.cleanup5 ], [ 0, %entry ]
  %cmp3 = icmp ne i64 %i, 0
  br i1 %cmp3, label %for.cond7.preheader, label %for.cond.cleanup5

for.cond.cleanup5:
  %s.lcssa1 = phi i64 [ %s, %for.cond2.preheader ], [ %s.lcssa2, %for.cond.cleanup10 ]
  %inc17 = add nuw nsw i64 %i, 1
  %cmp1 = icmp ult i64 %inc17, %conv
  br i1 %cmp1, label %for.cond2.preheader, label %for.cond.cleanup

for.cond7.preheader:
  %s1 = phi i64 [ %s.lcssa2, %for.cond.cleanup10 ], [ %s, %for.cond2.preheader ]
  %j = phi i64 [ %inc14, %for.cond.cleanup10 ], [ 0, %for.cond2.preheader ]
  %cmp8 = icmp ne i64 %j, 0
  br i1 %cmp8, label %for.body11, label %for.cond.cleanup10

for.cond.cleanup10:
  %s.lcssa2 = phi i64 [ %s1, %for.cond7.preheader ], [ %add, %for.body11 ]
  %inc14 = add nuw i64 %j, 1
  %cmp3.1 = icmp ult i64 %inc14, %i
  br i1 %cmp3.1, label %for.cond7.preheader, label %for.cond.cleanup5

for.body11:
  %s2 = phi i64 [ %add, %for.body11 ], [ %s1, %for.cond7.preheader ]
  %k = phi i64 [ %inc, %for.body11 ], [ 0, %for.cond7.preheader ]
  %conv12 = zext i32 %b to i64
  %add = add i64 %s2, %conv12
  %inc = add nuw i64 %k, 1
  %cmp8.1 = icmp ult i64 %inc, %j
  br i1 %cmp8.1, label %for.body11, label %for.cond.cleanup10
}

define i64 @change_sub_odds(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = zext i32 %a to i64
  %conv1 = zext i32 %b to i64
  %mul = mul nuw nsw i64 %conv, %conv1
  %cmp = icmp ne i64 %mul, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:
  %n = phi i64 [ %sub, %while.body ], [ %mul, %entry ]
  %k = phi i64 [ %add, %while.body ], [ 1, %entry ]
  %c = phi i64 [ %inc, %while.body ], [ 0, %entry ]
  %sub = sub nsw i64 %n, %k
  %add = add nuw nsw i64 %k, 2
  %inc = add nuw nsw i64 %c, 1
  %cmp1 = icmp sge i64 %sub, %add
  br i1 %cmp1, label %while.body, label %while.end

while.end:
  %c.lcssa = phi i64 [ %inc, %while.body ], [ 0, %entry ]
  ret i64 %c.lcssa
}

define i64 @change_horner(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %h.lcssa = phi i32 [ %add, %for.body ], [ %b, %entry ]
  %conv = zext i32 %h.lcssa to i64
  ret i64 %conv

for.body:
  %h = phi i32 [ %add, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %mul = mul i32 %h, 31
  %add = add i32 %mul, %i
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_modpow(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i64 [ %rem1, %for.body ], [ 1, %entry ]
  ret i64 %x.lcssa

for.body:
  %x = phi i64 [ %rem1, %for.body ], [ 1, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %rem = urem i32 %b, 1000
  %conv = zext nneg i32 %rem to i64
  %mul = mul nuw nsw i64 %x, %conv
  %rem1 = urem i64 %mul, 1000003
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_decdig(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ugt i32 %a, 9
  br i1 %cmp, label %while.body, label %while.end

while.body:
  %a.addr = phi i32 [ %div, %while.body ], [ %a, %entry ]
  %n = phi i64 [ %inc, %while.body ], [ 1, %entry ]
  %div = udiv i32 %a.addr, 10
  %inc = add i64 %n, 1
  %cmp1 = icmp ugt i32 %a.addr, 99
  br i1 %cmp1, label %while.body, label %while.end

while.end:
  %n.lcssa = phi i64 [ %inc, %while.body ], [ 1, %entry ]
  ret i64 %n.lcssa
}

define i64 @change_pop_shift(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %tobool = icmp ne i32 %a, 0
  br i1 %tobool, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %n.lcssa = phi i32 [ %add, %for.body ], [ 0, %entry ]
  %conv = zext i32 %n.lcssa to i64
  ret i64 %conv

for.body:
  %n = phi i32 [ %add, %for.body ], [ 0, %entry ]
  %x = phi i32 [ %shr, %for.body ], [ %a, %entry ]
  %and = and i32 %x, 1
  %add = add i32 %n, %and
  %shr = lshr i32 %x, 1
  %tobool1 = icmp ugt i32 %x, 1
  br i1 %tobool1, label %for.body, label %for.cond.cleanup
}

define i64 @change_alt_sum(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %sg = phi i64 [ %sub, %for.body ], [ 1, %entry ]
  %s = phi i64 [ %add, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %conv = zext i32 %i to i64
  %mul = mul nsw i64 %sg, %conv
  %add = add nsw i64 %s, %mul
  %sub = sub nsw i64 0, %sg
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_reset(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %x1, %for.body ], [ 0, %entry ]
  %add = add i32 %x.lcssa, %b
  %conv = zext i32 %add to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %x1, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc2, %for.body ], [ 0, %entry ]
  %inc = add i32 %x, 1
  %cmp1 = icmp eq i32 %inc, 10
  %x1 = select i1 %cmp1, i32 0, i32 %inc
  %inc2 = add nuw i32 %i, 1
  %cmp2 = icmp ult i32 %inc2, %a
  br i1 %cmp2, label %for.body, label %for.cond.cleanup
}

define i64 @change_cond_sub(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %rem = urem i32 %b, 60
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %x1, %for.body ], [ %rem, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %x1, %for.body ], [ %rem, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %add = add i32 %x, 7
  %cmp1 = icmp ugt i32 %add, 59
  %sub = add i32 %x, -53
  %x1 = select i1 %cmp1, i32 %sub, i32 %add
  %inc = add nuw i32 %i, 1
  %cmp2 = icmp ult i32 %inc, %a
  br i1 %cmp2, label %for.body, label %for.cond.cleanup
}

define i64 @change_carry(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %m.lcssa = phi i32 [ %m1, %for.body ], [ 0, %entry ]
  %h.lcssa = phi i32 [ %h1, %for.body ], [ 0, %entry ]
  %conv = zext i32 %h.lcssa to i64
  %mul = mul nuw nsw i64 %conv, 100
  %conv4 = zext i32 %m.lcssa to i64
  %add = add nuw nsw i64 %mul, %conv4
  %conv5 = zext i32 %b to i64
  %add6 = add nuw nsw i64 %add, %conv5
  ret i64 %add6

for.body:
  %m = phi i32 [ %m1, %for.body ], [ 0, %entry ]
  %h = phi i32 [ %h1, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc3, %for.body ], [ 0, %entry ]
  %inc = add i32 %m, 1
  %cmp1 = icmp eq i32 %inc, 60
  %0 = zext i1 %cmp1 to i32
  %h1 = add i32 %h, %0
  %m1 = select i1 %cmp1, i32 0, i32 %inc
  %inc3 = add nuw i32 %i, 1
  %cmp2 = icmp ult i32 %inc3, %a
  br i1 %cmp2, label %for.body, label %for.cond.cleanup
}

define i64 @change_window(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %s1, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %s = phi i64 [ %s1, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %div = lshr i32 %b, 1
  %cmp1 = icmp ugt i32 %i, %div
  %cmp2 = icmp ult i32 %i, %b
  %0 = and i1 %cmp1, %cmp2
  %conv = zext i32 %i to i64
  %1 = select i1 %0, i64 %conv, i64 0
  %s1 = add i64 %s, %1
  %inc = add nuw i32 %i, 1
  %cmp3 = icmp ult i32 %inc, %a
  br i1 %cmp3, label %for.body, label %for.cond.cleanup
}

define i64 @change_last_odd(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %r.lcssa = phi i32 [ %r1, %for.body ], [ %b, %entry ]
  %conv = zext i32 %r.lcssa to i64
  ret i64 %conv

for.body:
  %r = phi i32 [ %r1, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %and = and i32 %i, 1
  %tobool = icmp eq i32 %and, 0
  %r1 = select i1 %tobool, i32 %r, i32 %i
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_sat(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %x1, %for.body ], [ 0, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %x1, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc2, %for.body ], [ 0, %entry ]
  %cmp1 = icmp ult i32 %x, %b
  %0 = zext i1 %cmp1 to i32
  %x1 = add i32 %x, %0
  %inc2 = add nuw i32 %i, 1
  %cmp2 = icmp ult i32 %inc2, %a
  br i1 %cmp2, label %for.body, label %for.cond.cleanup
}

define i64 @change_or_all(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %or, %for.body ], [ %b, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %or, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %or = or i32 %x, %i
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_short3(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %conv = trunc i32 %b to i16
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %s.lcssa = phi i64 [ %add, %for.body ], [ 0, %entry ]
  ret i64 %s.lcssa

for.body:
  %c = phi i16 [ %conv5, %for.body ], [ %conv, %entry ]
  %s = phi i64 [ %add, %for.body ], [ 0, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %conv2 = zext i16 %c to i64
  %add = add i64 %s, %conv2
  %conv5 = add i16 %c, 3
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_rotl(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %x.lcssa = phi i32 [ %or, %for.body ], [ %b, %entry ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body:
  %x = phi i32 [ %or, %for.body ], [ %b, %entry ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %or = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 5)
  %inc = add nuw i32 %i, 1
  %cmp1 = icmp ult i32 %inc, %a
  br i1 %cmp1, label %for.body, label %for.cond.cleanup
}

define i64 @change_sub_mod(i32 noundef %a, i32 noundef %b) mustprogress {
entry:
  %add = add i32 %b, 1
  %cmp = icmp uge i32 %a, %add
  br i1 %cmp, label %while.body, label %while.end

while.body:
  %x = phi i32 [ %sub, %while.body ], [ %a, %entry ]
  %q = phi i32 [ %inc, %while.body ], [ 0, %entry ]
  %sub = sub nuw i32 %x, %add
  %inc = add i32 %q, 1
  %cmp1 = icmp uge i32 %sub, %add
  br i1 %cmp1, label %while.body, label %while.end

while.end:
  %x.lcssa = phi i32 [ %sub, %while.body ], [ %a, %entry ]
  %q.lcssa = phi i32 [ %inc, %while.body ], [ 0, %entry ]
  %conv = zext i32 %q.lcssa to i64
  %mul = mul nuw nsw i64 %conv, 7
  %conv1 = zext i32 %x.lcssa to i64
  %add2 = add nuw nsw i64 %mul, %conv1
  ret i64 %add2
}

