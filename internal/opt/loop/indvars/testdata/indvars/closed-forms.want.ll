target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: mustprogress
define i64 @change_inclusive_sum(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %a to i64
  %conv1 = zext i32 %b to i64
  %cmp = icmp ule i32 %a, %b
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = sub i64 %conv1, %conv
  %1 = zext i64 %0 to i65
  %2 = add i64 %0, -1
  %3 = zext i64 %2 to i65
  %4 = mul i65 %1, %3
  %5 = lshr i65 %4, 1
  %6 = trunc i65 %5 to i64
  %7 = add i64 %6, %conv
  %8 = add i64 %conv, 1
  %9 = mul i64 %8, %0
  %s.lcssa.loopexit = add i64 %7, %9
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_exact_landing(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %0 = zext i32 %a to i64
  %s.lcssa.loopexit = mul i64 %0, 11
  ret i64 %s.lcssa.loopexit
}

; Function Attrs: mustprogress
define i64 @change_runtime_stride(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i64 %conv1, -1
  %1 = zext i32 %b to i64
  %2 = and i64 %1, 15
  %3 = add i64 %2, 1
  %4 = udiv i64 %0, %3
  %5 = add i64 %4, -1
  %6 = zext i64 %5 to i65
  %7 = zext i64 %4 to i65
  %8 = mul i65 %6, %7
  %9 = lshr i65 %8, 1
  %10 = trunc i65 %9 to i64
  %11 = mul i64 %10, %3
  %12 = mul i64 %3, %4
  %s.lcssa.loopexit = add i64 %11, %12
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_down_by_five(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ %conv, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i64 %conv1, -1
  %1 = udiv i64 %0, 5
  %2 = add i64 %1, -1
  %3 = zext i64 %2 to i65
  %4 = zext i64 %1 to i65
  %5 = mul i65 %3, %4
  %6 = lshr i65 %5, 1
  %7 = trunc i65 %6 to i64
  %8 = mul i64 %7, 5
  %9 = sub i64 %conv1, %8
  %10 = add i64 %9, %conv
  %11 = add i64 %conv1, -5
  %12 = mul i64 %11, %1
  %s.lcssa.loopexit = add i64 %10, %12
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_meet_in_middle(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ult i32 %a, %b
  br i1 %cmp, label %while.body.preheader, label %while.end

while.body.preheader:                             ; preds = %entry
  %0 = zext i32 %b to i64
  %1 = zext i32 %a to i64
  %2 = sub i64 %0, %1
  %3 = add i32 %a, 1
  %4 = add i32 %b, -1
  %5 = call i32 @llvm.umax.i32(i32 %4, i32 %3)
  %6 = sub i32 %5, %a
  %7 = lshr i32 %6, 1
  %8 = zext i32 %7 to i64
  %9 = sub i64 %0, %1
  %10 = add i64 %9, -2
  %11 = mul i64 %8, %10
  %12 = add i64 %2, %11
  %13 = add i32 %7, -1
  %14 = zext i32 %13 to i64
  %15 = mul i64 %14, %8
  %16 = lshr i64 %15, 1
  %17 = shl i64 %16, 1
  %s.lcssa.loopexit = sub i64 %12, %17
  br label %while.end

while.end:                                        ; preds = %while.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %while.body.preheader ]
  ret i64 %s.lcssa
}

; Function Attrs: mustprogress
define i64 @change_first_of_two_exits(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  %0 = icmp ne i32 %b, 0
  %1 = and i1 %cmp, %0
  br i1 %1, label %if.end.preheader, label %cleanup

if.end.preheader:                                 ; preds = %entry
  %2 = zext i32 %a to i64
  %3 = add i64 %2, -1
  %4 = zext i32 %b to i64
  %5 = add i64 %4, -1
  %6 = call i64 @llvm.umin.i64(i64 %5, i64 %3)
  %7 = mul i64 %6, 7
  %s.lcssa.loopexit = add i64 %7, 7
  br label %cleanup

cleanup:                                          ; preds = %if.end.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %if.end.preheader ]
  ret i64 %s.lcssa
}

; Function Attrs: mustprogress
define i64 @change_square_sum(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i64 %conv, -3
  %1 = zext i64 %0 to i65
  %2 = add i64 %conv, -2
  %3 = zext i64 %2 to i65
  %4 = zext i32 %a to i65
  %5 = add i65 %4, -1
  %6 = mul i65 %1, %3
  %7 = mul i65 %6, %5
  %8 = lshr i65 %7, 1
  %9 = trunc i65 %8 to i64
  %10 = mul i64 %9, 6148914691236517206
  %11 = mul i65 %3, %5
  %12 = lshr i65 %11, 1
  %13 = trunc i65 %12 to i64
  %14 = zext i32 %b to i64
  %15 = add i64 %14, 3
  %16 = mul i64 %13, %15
  %17 = add i64 %10, %16
  %18 = add i64 %14, 1
  %19 = add i64 %conv, -1
  %20 = mul i64 %18, %19
  %s.lcssa.loopexit = add i64 %17, %20
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_fourth_power_sum(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ %conv, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i64 %conv1, -2
  %1 = zext i64 %0 to i65
  %2 = zext i32 %a to i65
  %3 = add i65 %2, -1
  %4 = mul i65 %1, %3
  %5 = lshr i65 %4, 1
  %6 = trunc i65 %5 to i64
  %7 = mul i64 %6, 15
  %8 = add i64 %conv1, -3
  %9 = zext i64 %8 to i65
  %10 = mul i65 %9, %1
  %11 = mul i65 %10, %3
  %12 = lshr i65 %11, 1
  %13 = trunc i65 %12 to i64
  %14 = mul i64 %13, 6148914691236517222
  %15 = add i64 %7, %14
  %16 = add i64 %conv1, -4
  %17 = zext i64 %16 to i67
  %18 = zext i64 %8 to i67
  %19 = zext i64 %0 to i67
  %20 = zext i32 %a to i67
  %21 = add i67 %20, -1
  %22 = mul i67 %17, %18
  %23 = mul i67 %22, %19
  %24 = mul i67 %23, %21
  %25 = lshr i67 %24, 3
  %26 = trunc i67 %25 to i64
  %27 = mul i64 %26, 20
  %28 = add i64 %15, %27
  %29 = add i64 %conv1, -5
  %30 = zext i64 %29 to i67
  %31 = mul i67 %30, %17
  %32 = mul i67 %31, %18
  %33 = mul i67 %32, %19
  %34 = mul i67 %33, %21
  %35 = lshr i67 %34, 3
  %36 = trunc i67 %35 to i64
  %37 = mul i64 %36, 7378697629483820648
  %38 = add i64 %28, %37
  %39 = add i64 %38, %conv1
  %40 = add i64 %39, %conv
  %s.lcssa.loopexit = add i64 %40, -1
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_lower_triangle(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %shr = lshr i32 %a, 9
  %cmp = icmp ugt i32 %a, 511
  br i1 %cmp, label %for.cond2.preheader.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond2.preheader.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.cond2.preheader.preheader ]
  ret i64 %s.lcssa

for.cond2.preheader.preheader:                    ; preds = %entry
  %0 = zext i32 %b to i64
  %1 = zext i32 %shr to i64
  %2 = add i64 %1, -2
  %3 = zext i64 %2 to i65
  %4 = zext i32 %shr to i65
  %5 = add i65 %4, -1
  %6 = mul i65 %3, %5
  %7 = lshr i65 %6, 1
  %8 = trunc i65 %7 to i64
  %9 = mul i64 %8, %0
  %10 = add i64 %0, %9
  %11 = add i64 %1, -1
  %12 = mul i64 %0, %11
  %13 = shl i64 %12, 1
  %s.lcssa.loopexit = add i64 %10, %13
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_root_by_counting(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %a to i64
  %conv1 = zext i32 %b to i64
  %mul = mul nuw i64 %conv, %conv1
  %0 = mul i64 %conv, %conv1
  %1 = icmp ule i64 %0, 9216
  br i1 %1, label %while.cond, label %entry.long.bisect

entry.long.bisect:                                ; preds = %entry, %entry.long.bisect
  %2 = phi i64 [ %19, %entry.long.bisect ], [ 4294967295, %entry ]
  %3 = phi i64 [ %18, %entry.long.bisect ], [ 0, %entry ]
  %4 = sub i64 %2, %3
  %5 = lshr i64 %4, 1
  %6 = add i64 %3, %5
  %7 = add i64 %6, -1
  %8 = zext i64 %7 to i65
  %9 = zext i64 %6 to i65
  %10 = mul i65 %8, %9
  %11 = lshr i65 %10, 1
  %12 = trunc i65 %11 to i64
  %13 = shl i64 %12, 1
  %14 = add i64 %13, %6
  %15 = icmp uge i64 %14, %0
  %16 = freeze i1 %15
  %17 = add i64 %6, 1
  %18 = select i1 %16, i64 %3, i64 %17
  %19 = select i1 %16, i64 %6, i64 %2
  %20 = icmp ult i64 %18, %19
  br i1 %20, label %entry.long.bisect, label %while.end.join, !llvm.loop !0

while.cond:                                       ; preds = %entry, %while.cond
  %i = phi i64 [ %inc, %while.cond ], [ 0, %entry ]
  %mul2 = mul nuw nsw i64 %i, %i
  %cmp = icmp ult i64 %mul2, %mul
  %inc = add nuw nsw i64 %i, 1
  br i1 %cmp, label %while.cond, label %while.end.join, !llvm.loop !3

while.end.join:                                   ; preds = %entry.long.bisect, %while.cond
  %i.lcssa.join = phi i64 [ %i, %while.cond ], [ %19, %entry.long.bisect ]
  ret i64 %i.lcssa.join
}

; Function Attrs: mustprogress
define i64 @change_power_of_three(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %for.body.preheader.long.done, %entry
  %x.lcssa = phi i64 [ %conv, %entry ], [ %11, %for.body.preheader.long.done ], [ %mul, %for.body ]
  ret i64 %x.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp ult i32 %0, 12
  br i1 %1, label %for.body, label %for.body.preheader.long.power

for.body.preheader.long.power:                    ; preds = %for.body.preheader, %for.body.preheader.long.power
  %2 = phi i64 [ %7, %for.body.preheader.long.power ], [ %conv, %for.body.preheader ]
  %3 = phi i64 [ %8, %for.body.preheader.long.power ], [ 3, %for.body.preheader ]
  %4 = phi i32 [ %9, %for.body.preheader.long.power ], [ %0, %for.body.preheader ]
  %5 = trunc i32 %4 to i1
  %6 = mul i64 %3, %2
  %7 = select i1 %5, i64 %6, i64 %2
  %8 = mul i64 %3, %3
  %9 = lshr i32 %4, 1
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %for.body.preheader.long.power, label %for.body.preheader.long.done, !llvm.loop !5

for.body.preheader.long.done:                     ; preds = %for.body.preheader.long.power
  %11 = mul i64 %7, 3
  br label %for.cond.cleanup

for.body:                                         ; preds = %for.body.preheader, %for.body
  %x = phi i64 [ %mul, %for.body ], [ %conv, %for.body.preheader ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %mul = mul i64 %x, 3
  %inc = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %inc, %a
  br i1 %exitcond, label %for.body, label %for.cond.cleanup, !llvm.loop !6
}

; Function Attrs: mustprogress
define i64 @change_generator_skip(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %for.body.preheader.long.done, %entry
  %x.lcssa = phi i32 [ %b, %entry ], [ %19, %for.body.preheader.long.done ], [ %add, %for.body ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp ult i32 %0, 48
  br i1 %1, label %for.body, label %for.body.preheader.long.power

for.body.preheader.long.power:                    ; preds = %for.body.preheader, %for.body.preheader.long.power
  %2 = phi i32 [ %12, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %3 = phi i32 [ %11, %for.body.preheader.long.power ], [ %b, %for.body.preheader ]
  %4 = phi i32 [ %15, %for.body.preheader.long.power ], [ 977, %for.body.preheader ]
  %5 = phi i32 [ %13, %for.body.preheader.long.power ], [ 40693, %for.body.preheader ]
  %6 = phi i32 [ %16, %for.body.preheader.long.power ], [ %0, %for.body.preheader ]
  %7 = trunc i32 %6 to i1
  %8 = mul i32 %5, %3
  %9 = mul i32 %4, %2
  %10 = add i32 %8, %9
  %11 = select i1 %7, i32 %10, i32 %3
  %12 = select i1 %7, i32 %2, i32 %2
  %13 = mul i32 %5, %5
  %14 = mul i32 %5, %4
  %15 = add i32 %14, %4
  %16 = lshr i32 %6, 1
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %for.body.preheader.long.power, label %for.body.preheader.long.done, !llvm.loop !7

for.body.preheader.long.done:                     ; preds = %for.body.preheader.long.power
  %18 = mul i32 %11, 40693
  %19 = add i32 %18, 977
  br label %for.cond.cleanup

for.body:                                         ; preds = %for.body.preheader, %for.body
  %x = phi i32 [ %add, %for.body ], [ %b, %for.body.preheader ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %mul = mul i32 %x, 40693
  %add = add i32 %mul, 977
  %inc = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %inc, %a
  br i1 %exitcond, label %for.body, label %for.cond.cleanup, !llvm.loop !8
}

; Function Attrs: mustprogress
define i64 @change_octal_digits(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %n.lcssa = phi i64 [ %conv, %entry ], [ %n.lcssa.loopexit, %for.body.preheader ]
  ret i64 %n.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = call i32 @llvm.ctlz.i32(i32 %a, i1 false)
  %1 = call i32 @llvm.umax.i32(i32 %0, i32 29)
  %2 = sub i32 %1, %0
  %3 = add i32 %2, 2
  %4 = udiv i32 %3, 3
  %5 = zext i32 %4 to i64
  %6 = add i64 %5, %conv
  %n.lcssa.loopexit = add i64 %6, 1
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_double_until(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %0 = zext i32 %a to i64
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = add i64 %1, -1
  %3 = call i64 @llvm.ctlz.i64(i64 %2, i1 false)
  %4 = sub i64 64, %3
  %x.lcssa = shl i64 1, %4
  %conv2 = zext i32 %b to i64
  %add = add nuw i64 %x.lcssa, %conv2
  ret i64 %add
}

; Function Attrs: mustprogress
define i64 @change_clear_low_bits(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %xor = xor i32 %a, %b
  %cmp = icmp ne i32 %xor, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %n.lcssa = phi i32 [ 0, %entry ], [ %n.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %n.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %xor, -1
  %1 = and i32 %0, %xor
  %2 = call i32 @llvm.ctpop.i32(i32 %1)
  %n.lcssa.loopexit = add i32 %2, 1
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_trailing_value(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp ugt i32 %0, 0
  %2 = zext i1 %1 to i64
  %3 = zext i32 %a to i64
  %4 = sub i64 %2, %3
  %5 = icmp eq i32 %a, 1
  %6 = add i32 %a, -2
  %7 = select i1 %5, i32 %b, i32 %6
  %8 = zext i32 %7 to i64
  %9 = add i64 %4, %8
  %10 = zext i32 %b to i64
  %11 = mul i64 %10, %2
  %12 = add i64 %9, %11
  %13 = zext i32 %6 to i64
  %14 = add i64 %3, -1
  %15 = mul i64 %13, %14
  %16 = lshr i64 %15, 1
  %17 = add i64 %12, %16
  %s.lcssa.loopexit = add i64 %17, 1
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_swap_pair(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %0 = trunc i32 %a to i1
  %1 = add i1 %0, true
  %x.lcssa = select i1 %1, i64 %conv, i64 17
  %y.lcssa = select i1 %1, i64 17, i64 %conv
  %mul = mul i64 %x.lcssa, 3
  %add = add i64 %mul, %y.lcssa
  ret i64 %add
}

; Function Attrs: mustprogress
define i64 @change_one_minus(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  %0 = trunc i32 %a to i1
  %1 = sub i32 1, %b
  %2 = select i1 %0, i32 %b, i32 %1
  %x.lcssa.loopexit = sub i32 1, %2
  %x.lcssa = select i1 %cmp, i32 %x.lcssa.loopexit, i32 %b
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv
}

; Function Attrs: mustprogress
define i64 @change_weekday(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %rem = urem i32 %b, 7
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %day.lcssa = phi i32 [ %rem, %entry ], [ %day.lcssa.loopexit, %for.body.preheader ]
  %conv = zext nneg i32 %day.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = urem i32 %0, 7
  %2 = add i32 %1, %rem
  %3 = urem i32 %2, 7
  %4 = add i32 %3, 1
  %day.lcssa.loopexit = urem i32 %4, 7
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_ring_index(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %and = and i32 %b, 63
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %slot.lcssa = phi i32 [ %and, %entry ], [ %slot.lcssa.loopexit, %for.body.preheader ]
  %conv = zext nneg i32 %slot.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = icmp eq i32 %a, 1
  %1 = add i32 %a, %b
  %2 = add i32 %1, -1
  %3 = and i32 %2, 63
  %4 = select i1 %0, i32 %and, i32 %3
  %5 = add i32 %4, 1
  %slot.lcssa.loopexit = and i32 %5, 63
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_fibonacci(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader.long.power, %for.body, %entry
  %x.lcssa = phi i64 [ %conv, %entry ], [ %y, %for.body ], [ %13, %for.body.preheader.long.power ]
  ret i64 %x.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp ult i32 %0, 48
  br i1 %1, label %for.body, label %for.body.preheader.long.power

for.body.preheader.long.power:                    ; preds = %for.body.preheader, %for.body.preheader.long.power
  %2 = phi i64 [ %17, %for.body.preheader.long.power ], [ %conv, %for.body.preheader ]
  %3 = phi i64 [ %13, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %4 = phi i64 [ %29, %for.body.preheader.long.power ], [ 0, %for.body.preheader ]
  %5 = phi i64 [ %26, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %6 = phi i64 [ %23, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %7 = phi i64 [ %20, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %8 = phi i32 [ %30, %for.body.preheader.long.power ], [ %0, %for.body.preheader ]
  %9 = trunc i32 %8 to i1
  %10 = mul i64 %7, %3
  %11 = mul i64 %6, %2
  %12 = add i64 %10, %11
  %13 = select i1 %9, i64 %12, i64 %3
  %14 = mul i64 %5, %3
  %15 = mul i64 %4, %2
  %16 = add i64 %14, %15
  %17 = select i1 %9, i64 %16, i64 %2
  %18 = mul i64 %7, %7
  %19 = mul i64 %6, %5
  %20 = add i64 %18, %19
  %21 = mul i64 %7, %6
  %22 = mul i64 %6, %4
  %23 = add i64 %21, %22
  %24 = mul i64 %5, %7
  %25 = mul i64 %4, %5
  %26 = add i64 %24, %25
  %27 = mul i64 %5, %6
  %28 = mul i64 %4, %4
  %29 = add i64 %27, %28
  %30 = lshr i32 %8, 1
  %31 = icmp ne i32 %30, 0
  br i1 %31, label %for.body.preheader.long.power, label %for.cond.cleanup, !llvm.loop !9

for.body:                                         ; preds = %for.body.preheader, %for.body
  %x = phi i64 [ %y, %for.body ], [ %conv, %for.body.preheader ]
  %y = phi i64 [ %add, %for.body ], [ 1, %for.body.preheader ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %add = add i64 %x, %y
  %inc = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %inc, %a
  br i1 %exitcond, label %for.body, label %for.cond.cleanup, !llvm.loop !10
}

; Function Attrs: mustprogress
define i64 @change_below_threshold(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = call i32 @llvm.umin.i32(i32 %b, i32 %0)
  %2 = add i32 %1, -1
  %3 = zext i32 %2 to i64
  %4 = zext i32 %b to i64
  %5 = zext i32 %a to i64
  %6 = add i64 %5, -1
  %7 = call i64 @llvm.umin.i64(i64 %6, i64 %4)
  %8 = mul i64 %3, %7
  %9 = lshr i64 %8, 1
  %10 = icmp ult i32 %0, %b
  %11 = select i1 %10, i64 %6, i64 0
  %s.lcssa.loopexit = add i64 %9, %11
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_odd_turns(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ %conv, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = lshr i32 %0, 1
  %2 = zext i32 %1 to i64
  %3 = add i64 %2, %conv
  %4 = add i32 %1, -1
  %5 = zext i32 %4 to i64
  %6 = mul i64 %5, %2
  %7 = lshr i64 %6, 1
  %8 = shl i64 %7, 1
  %9 = add i64 %3, %8
  %10 = trunc i32 %a to i1
  %11 = zext i32 %a to i64
  %12 = add i64 %11, -1
  %13 = select i1 %10, i64 0, i64 %12
  %s.lcssa.loopexit = add i64 %9, %13
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_running_max(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %b to i64
  %conv1 = zext i32 %a to i64
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %best.lcssa = phi i64 [ %conv, %entry ], [ %best.lcssa.loopexit, %for.body.preheader ]
  ret i64 %best.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = shl i64 %conv1, 1
  %1 = add i64 %0, -1
  %2 = icmp eq i32 %a, 1
  %3 = add i64 %0, -3
  %4 = call i64 @llvm.umax.i64(i64 %3, i64 %conv)
  %5 = select i1 %2, i64 %conv, i64 %4
  %best.lcssa.loopexit = call i64 @llvm.umax.i64(i64 %5, i64 %1)
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_xor_prefix(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %x.lcssa = phi i32 [ %b, %entry ], [ %x.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = lshr i32 %0, 1
  %2 = and i32 %1, 1
  %3 = trunc i32 %a to i1
  %4 = add i1 %3, true
  %5 = add i32 %a, -2
  %6 = select i1 %4, i32 %5, i32 0
  %7 = add i32 %2, %6
  %8 = xor i32 %7, %b
  %x.lcssa.loopexit = xor i32 %0, %8
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_byte_into_wide(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = trunc i32 %b to i8
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = trunc i32 %a to i8
  %1 = add i8 %0, %conv
  %2 = add i8 %1, -1
  %3 = zext i8 %2 to i64
  %4 = zext i8 %conv to i64
  %5 = zext i32 %a to i64
  %6 = add i64 %5, -1
  %7 = mul i64 %4, %6
  %8 = add i64 %3, %7
  %9 = add i64 %4, %5
  %10 = add i64 %9, -1
  %11 = lshr i64 %10, 8
  %12 = mul i64 %3, %11
  %13 = shl i64 %12, 8
  %14 = sub i64 %8, %13
  %15 = add i32 %a, -2
  %16 = zext i32 %15 to i64
  %17 = mul i64 %16, %6
  %18 = lshr i64 %17, 1
  %19 = add i64 %14, %18
  %20 = add i64 %11, -1
  %21 = mul i64 %20, %11
  %22 = lshr i64 %21, 1
  %23 = shl i64 %22, 16
  %s.lcssa.loopexit = sub i64 %19, %23
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_two_exit_vals(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %cleanup

for.body.preheader:                               ; preds = %entry
  %0 = zext i32 %b to i64
  %1 = zext i32 %a to i64
  %2 = add i64 %1, -1
  %3 = call i64 @llvm.umin.i64(i64 %2, i64 %0)
  %4 = icmp eq i64 %0, %3
  br i1 %4, label %if.then, label %if.end

if.then:                                          ; preds = %for.body.preheader
  %5 = zext i32 %b to i64
  %6 = shl i64 %5, 1
  %7 = add i32 %b, -1
  %8 = zext i32 %7 to i64
  %9 = mul i64 %8, %5
  %10 = lshr i64 %9, 1
  %add.lcssa = add i64 %6, %10
  %11 = icmp eq i32 %b, 0
  %12 = icmp ugt i32 %a, %b
  %cmp2.lcssa = select i1 %11, i1 %cmp, i1 %12
  %mul = shl i64 %add.lcssa, 1
  br label %cleanup

if.end:                                           ; preds = %for.body.preheader
  %13 = zext i32 %a to i64
  %14 = shl i64 %13, 1
  %15 = add i32 %a, -2
  %16 = zext i32 %15 to i64
  %17 = add i64 %13, -1
  %18 = mul i64 %16, %17
  %19 = lshr i64 %18, 1
  %20 = add i64 %14, %19
  %s1.loopexit = add i64 %20, -1
  br label %cleanup

cleanup:                                          ; preds = %if.end, %if.then, %entry
  %cmp4 = phi i1 [ %cmp2.lcssa, %if.then ], [ %cmp, %entry ], [ false, %if.end ]
  %s1 = phi i64 [ %add.lcssa, %if.then ], [ 0, %entry ], [ %s1.loopexit, %if.end ]
  %retval = phi i64 [ %mul, %if.then ], [ undef, %entry ], [ undef, %if.end ]
  %retval1 = select i1 %cmp4, i64 %retval, i64 %s1
  ret i64 %retval1
}

; Function Attrs: mustprogress
define i64 @change_strict_tri_int(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %shr = lshr i32 %a, 9
  %cmp = icmp ugt i32 %a, 511
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = zext i32 %shr to i65
  %1 = shl i65 %0, 1
  %2 = sub i65 6, %1
  %3 = lshr i65 %2, 1
  %4 = trunc i65 %3 to i64
  %5 = add i64 %4, -2
  %6 = add i32 %shr, -2
  %7 = zext i32 %6 to i64
  %8 = zext i32 %shr to i64
  %9 = add i64 %8, -1
  %10 = mul i64 %7, %9
  %11 = lshr i64 %10, 1
  %12 = mul i64 %5, %11
  %13 = add i32 %shr, -3
  %14 = zext i32 %13 to i65
  %15 = zext i32 %6 to i65
  %16 = add i65 %0, -1
  %17 = mul i65 %14, %15
  %18 = mul i65 %17, %16
  %19 = lshr i65 %18, 1
  %20 = trunc i65 %19 to i64
  %21 = mul i64 %20, 6148914691236517205
  %22 = sub i64 %12, %21
  %23 = add i65 %0, -3
  %24 = add i65 %0, -2
  %25 = mul i65 %23, %24
  %26 = lshr i65 %25, 1
  %27 = trunc i65 %26 to i64
  %28 = shl i64 %8, 1
  %29 = add i64 %27, %28
  %30 = add i64 %29, -3
  %31 = mul i64 %9, %30
  %s.lcssa.loopexit = add i64 %22, %31
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_tetra(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %shr = lshr i32 %a, 13
  %cmp = icmp ugt i32 %a, 8191
  br i1 %cmp, label %for.cond2.preheader.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond2.preheader.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.cond2.preheader.preheader ]
  ret i64 %s.lcssa

for.cond2.preheader.preheader:                    ; preds = %entry
  %0 = icmp ne i32 %shr, 1
  %1 = icmp ne i32 %shr, 2
  %2 = zext i32 %shr to i64
  %3 = add i64 %2, -2
  %4 = zext i64 %3 to i65
  %5 = zext i32 %shr to i65
  %6 = add i65 %5, -1
  %7 = mul i65 %4, %6
  %8 = lshr i65 %7, 1
  %9 = trunc i65 %8 to i64
  %10 = zext i32 %b to i64
  %11 = mul i64 %9, %10
  %12 = add i64 %2, -3
  %13 = zext i64 %12 to i65
  %14 = mul i65 %13, %4
  %15 = mul i65 %14, %6
  %16 = lshr i65 %15, 1
  %17 = trunc i65 %16 to i64
  %18 = mul i64 %17, %10
  %19 = mul i64 %18, 6148914691236517205
  %20 = sub i64 %11, %19
  %21 = add i64 %2, -1
  %22 = icmp ugt i64 %21, 0
  %23 = zext i1 %22 to i64
  %24 = sub i64 %2, %23
  %25 = add i64 %24, -1
  %26 = sub i64 1, %23
  %27 = call i64 @llvm.umin.i64(i64 %25, i64 %26)
  %28 = icmp ugt i64 %25, %27
  %29 = zext i1 %28 to i64
  %30 = add i64 %23, %29
  %31 = add i64 %30, %27
  %32 = add i64 %31, -2
  %33 = add i64 %31, -1
  %34 = mul i64 %31, %32
  %35 = mul i64 %34, %33
  %36 = lshr i64 %35, 1
  %37 = mul i64 %10, %36
  %38 = mul i64 %37, 6148914691236517205
  %39 = add i64 %20, %38
  %40 = add i64 %23, %27
  %41 = mul i64 %10, %40
  %42 = sub i64 %10, %41
  %43 = add i64 %40, -1
  %44 = mul i64 %40, %43
  %45 = lshr i64 %44, 1
  %46 = mul i64 %10, %45
  %47 = add i64 %42, %46
  %48 = select i1 %28, i64 %47, i64 0
  %49 = add i64 %39, %48
  %50 = add i64 %10, %11
  %51 = sub i64 %50, %19
  %52 = mul i64 %10, %21
  %53 = sub i64 %51, %52
  %54 = add i64 %53, %38
  %55 = add i64 %54, %48
  %56 = select i1 %1, i64 %49, i64 %55
  %57 = sub i64 %38, %19
  %58 = add i64 %57, %48
  %s.lcssa.loopexit = select i1 %0, i64 %56, i64 %58
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_sub_odds(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = zext i32 %a to i64
  %conv1 = zext i32 %b to i64
  %mul = mul nuw nsw i64 %conv, %conv1
  %cmp = icmp ne i64 %mul, 0
  br i1 %cmp, label %while.body.preheader, label %while.end

while.body.preheader:                             ; preds = %entry
  %0 = add i64 %mul, -1
  %1 = call i64 @llvm.smin.i64(i64 %0, i64 2)
  %2 = sub i64 %mul, %1
  %3 = add i64 %2, -1
  %4 = zext i64 %3 to i128
  %5 = icmp ule i128 %4, 9600
  %6 = freeze i1 %5
  br i1 %6, label %while.body, label %while.body.preheader.long.bisect

while.body.preheader.long.bisect:                 ; preds = %while.body.preheader, %while.body.preheader.long.bisect
  %7 = phi i128 [ %25, %while.body.preheader.long.bisect ], [ 4294967295, %while.body.preheader ]
  %8 = phi i128 [ %24, %while.body.preheader.long.bisect ], [ 0, %while.body.preheader ]
  %9 = sub i128 %7, %8
  %10 = lshr i128 %9, 1
  %11 = add i128 %8, %10
  %12 = add i128 %11, -1
  %13 = zext i128 %12 to i129
  %14 = zext i128 %11 to i129
  %15 = mul i129 %13, %14
  %16 = lshr i129 %15, 1
  %17 = trunc i129 %16 to i128
  %18 = shl i128 %17, 1
  %19 = mul i128 %11, 5
  %20 = add i128 %18, %19
  %21 = icmp uge i128 %20, %4
  %22 = freeze i1 %21
  %23 = add i128 %11, 1
  %24 = select i1 %22, i128 %8, i128 %23
  %25 = select i1 %22, i128 %11, i128 %7
  %26 = icmp ult i128 %24, %25
  br i1 %26, label %while.body.preheader.long.bisect, label %while.body.preheader.long.done, !llvm.loop !11

while.body.preheader.long.done:                   ; preds = %while.body.preheader.long.bisect
  %27 = trunc i128 %25 to i64
  %28 = add i64 %27, 1
  br label %while.end

while.body:                                       ; preds = %while.body.preheader, %while.body
  %n = phi i64 [ %sub, %while.body ], [ %mul, %while.body.preheader ]
  %k = phi i64 [ %add, %while.body ], [ 1, %while.body.preheader ]
  %c = phi i64 [ %inc, %while.body ], [ 0, %while.body.preheader ]
  %sub = sub nsw i64 %n, %k
  %add = add nuw nsw i64 %k, 2
  %inc = add nuw nsw i64 %c, 1
  %cmp1 = icmp sge i64 %sub, %add
  br i1 %cmp1, label %while.body, label %while.end, !llvm.loop !12

while.end:                                        ; preds = %while.body, %while.body.preheader.long.done, %entry
  %c.lcssa = phi i64 [ 0, %entry ], [ %28, %while.body.preheader.long.done ], [ %inc, %while.body ]
  ret i64 %c.lcssa
}

; Function Attrs: mustprogress
define i64 @change_horner(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %for.body.preheader.long.done, %entry
  %h.lcssa = phi i32 [ %b, %entry ], [ %33, %for.body.preheader.long.done ], [ %add, %for.body ]
  %conv = zext i32 %h.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp ult i32 %0, 108
  br i1 %1, label %for.body, label %for.body.preheader.long.power

for.body.preheader.long.power:                    ; preds = %for.body.preheader, %for.body.preheader.long.power
  %2 = phi i32 [ %20, %for.body.preheader.long.power ], [ 0, %for.body.preheader ]
  %3 = phi i32 [ %17, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %4 = phi i32 [ %16, %for.body.preheader.long.power ], [ %b, %for.body.preheader ]
  %5 = phi i32 [ %28, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %6 = phi i32 [ %27, %for.body.preheader.long.power ], [ 1, %for.body.preheader ]
  %7 = phi i32 [ %25, %for.body.preheader.long.power ], [ 0, %for.body.preheader ]
  %8 = phi i32 [ %21, %for.body.preheader.long.power ], [ 31, %for.body.preheader ]
  %9 = phi i32 [ %29, %for.body.preheader.long.power ], [ %0, %for.body.preheader ]
  %10 = trunc i32 %9 to i1
  %11 = mul i32 %8, %4
  %12 = mul i32 %7, %3
  %13 = add i32 %11, %12
  %14 = mul i32 %6, %2
  %15 = add i32 %13, %14
  %16 = select i1 %10, i32 %15, i32 %4
  %17 = select i1 %10, i32 %3, i32 %3
  %18 = mul i32 %5, %3
  %19 = add i32 %18, %2
  %20 = select i1 %10, i32 %19, i32 %2
  %21 = mul i32 %8, %8
  %22 = mul i32 %8, %7
  %23 = add i32 %22, %7
  %24 = mul i32 %6, %5
  %25 = add i32 %23, %24
  %26 = mul i32 %8, %6
  %27 = add i32 %26, %6
  %28 = add i32 %5, %5
  %29 = lshr i32 %9, 1
  %30 = icmp ne i32 %29, 0
  br i1 %30, label %for.body.preheader.long.power, label %for.body.preheader.long.done, !llvm.loop !13

for.body.preheader.long.done:                     ; preds = %for.body.preheader.long.power
  %31 = mul i32 %16, 31
  %32 = add i32 %a, %31
  %33 = add i32 %32, -1
  br label %for.cond.cleanup

for.body:                                         ; preds = %for.body.preheader, %for.body
  %h = phi i32 [ %add, %for.body ], [ %b, %for.body.preheader ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %mul = mul i32 %h, 31
  %add = add i32 %mul, %i
  %inc = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %inc, %a
  br i1 %exitcond, label %for.body, label %for.cond.cleanup, !llvm.loop !14
}

; Function Attrs: mustprogress
define i64 @change_modpow(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body, %for.body.preheader.long.done, %entry
  %x.lcssa = phi i64 [ 1, %entry ], [ %16, %for.body.preheader.long.done ], [ %rem1, %for.body ]
  ret i64 %x.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp ult i32 %0, 12
  br i1 %1, label %for.body, label %for.body.preheader.long

for.body.preheader.long:                          ; preds = %for.body.preheader
  %2 = urem i32 %b, 1000
  %3 = zext i32 %2 to i64
  br label %for.body.preheader.long.power

for.body.preheader.long.power:                    ; preds = %for.body.preheader.long.power, %for.body.preheader.long
  %4 = phi i64 [ 1, %for.body.preheader.long ], [ %10, %for.body.preheader.long.power ]
  %5 = phi i64 [ %3, %for.body.preheader.long ], [ %12, %for.body.preheader.long.power ]
  %6 = phi i32 [ %0, %for.body.preheader.long ], [ %13, %for.body.preheader.long.power ]
  %7 = trunc i32 %6 to i1
  %8 = mul i64 %5, %4
  %9 = urem i64 %8, 1000003
  %10 = select i1 %7, i64 %9, i64 %4
  %11 = mul i64 %5, %5
  %12 = urem i64 %11, 1000003
  %13 = lshr i32 %6, 1
  %14 = icmp ne i32 %13, 0
  br i1 %14, label %for.body.preheader.long.power, label %for.body.preheader.long.done, !llvm.loop !15

for.body.preheader.long.done:                     ; preds = %for.body.preheader.long.power
  %15 = mul i64 %3, %10
  %16 = urem i64 %15, 1000003
  br label %for.cond.cleanup

for.body:                                         ; preds = %for.body.preheader, %for.body
  %x = phi i64 [ %rem1, %for.body ], [ 1, %for.body.preheader ]
  %i = phi i32 [ %inc, %for.body ], [ 0, %for.body.preheader ]
  %rem = urem i32 %b, 1000
  %conv = zext nneg i32 %rem to i64
  %mul = mul nuw nsw i64 %x, %conv
  %rem1 = urem i64 %mul, 1000003
  %inc = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %inc, %a
  br i1 %exitcond, label %for.body, label %for.cond.cleanup, !llvm.loop !16
}

; Function Attrs: mustprogress
define i64 @change_decdig(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ugt i32 %a, 9
  br i1 %cmp, label %while.body.preheader, label %while.end

while.body.preheader:                             ; preds = %entry
  %0 = icmp uge i32 %a, 100
  %1 = zext i1 %0 to i64
  %2 = icmp uge i32 %a, 1000
  %3 = zext i1 %2 to i64
  %4 = add i64 %1, %3
  %5 = icmp uge i32 %a, 10000
  %6 = zext i1 %5 to i64
  %7 = add i64 %4, %6
  %8 = icmp uge i32 %a, 100000
  %9 = zext i1 %8 to i64
  %10 = add i64 %7, %9
  %11 = icmp uge i32 %a, 1000000
  %12 = zext i1 %11 to i64
  %13 = add i64 %10, %12
  %14 = icmp uge i32 %a, 10000000
  %15 = zext i1 %14 to i64
  %16 = add i64 %13, %15
  %17 = icmp uge i32 %a, 100000000
  %18 = zext i1 %17 to i64
  %19 = add i64 %16, %18
  %20 = icmp uge i32 %a, 1000000000
  %21 = zext i1 %20 to i64
  %22 = add i64 %19, %21
  %n.lcssa.loopexit = add i64 %22, 2
  br label %while.end

while.end:                                        ; preds = %while.body.preheader, %entry
  %n.lcssa = phi i64 [ 1, %entry ], [ %n.lcssa.loopexit, %while.body.preheader ]
  ret i64 %n.lcssa
}

; Function Attrs: mustprogress
define i64 @change_pop_shift(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %tobool = icmp ne i32 %a, 0
  br i1 %tobool, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %n.lcssa = phi i32 [ 0, %entry ], [ %n.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %n.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = call i32 @llvm.ctlz.i32(i32 %a, i1 false)
  %1 = sub i32 31, %0
  %2 = icmp ule i32 %1, 31
  %3 = lshr i32 %a, %1
  %4 = select i1 %2, i32 %3, i32 0
  %5 = and i32 %4, 1
  %6 = icmp ule i32 %1, 31
  %7 = shl i32 -1, %1
  %8 = select i1 %6, i32 %7, i32 0
  %9 = sub i32 -1, %8
  %10 = and i32 %9, %a
  %11 = call i32 @llvm.ctpop.i32(i32 %10)
  %n.lcssa.loopexit = add i32 %5, %11
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_alt_sum(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = zext i32 %a to i64
  %1 = add i64 %0, -1
  %2 = trunc i32 %a to i1
  %3 = select i1 %2, i64 1, i64 -1
  %4 = mul i64 %1, %3
  %5 = add i32 %a, -1
  %6 = lshr i32 %5, 1
  %7 = zext i32 %6 to i64
  %8 = sub i64 %4, %7
  %9 = add i32 %6, -1
  %10 = zext i32 %9 to i64
  %11 = mul i64 %10, %7
  %12 = lshr i64 %11, 1
  %13 = shl i64 %12, 1
  %14 = sub i64 %8, %13
  %15 = add i32 %a, 1
  %16 = and i32 %15, 1
  %17 = icmp ugt i32 %16, 0
  %18 = zext i1 %17 to i32
  %19 = add i32 %18, %6
  %20 = add i32 %19, -1
  %21 = zext i32 %20 to i64
  %22 = zext i1 %17 to i64
  %23 = add i64 %7, %22
  %24 = mul i64 %21, %23
  %25 = lshr i64 %24, 1
  %26 = shl i64 %25, 1
  %s.lcssa.loopexit = add i64 %14, %26
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_reset(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %x.lcssa = phi i32 [ 0, %entry ], [ %x.lcssa.loopexit, %for.body.preheader ]
  %add = add i32 %x.lcssa, %b
  %conv = zext i32 %add to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = urem i32 %0, 10
  %2 = icmp eq i32 %1, 9
  %3 = add i32 %1, 1
  %x.lcssa.loopexit = select i1 %2, i32 0, i32 %3
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_cond_sub(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %rem = urem i32 %b, 60
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %x.lcssa = phi i32 [ %rem, %entry ], [ %x.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = urem i32 %0, 60
  %2 = mul i32 %1, 7
  %3 = add i32 %2, %rem
  %4 = urem i32 %3, 60
  %5 = add i32 %4, 7
  %6 = icmp ugt i32 %5, 59
  %7 = add i32 %4, -53
  %x.lcssa.loopexit = select i1 %6, i32 %7, i32 %5
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_carry(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %m.lcssa = phi i32 [ 0, %entry ], [ %m.lcssa.loopexit, %for.body.preheader ]
  %h.lcssa = phi i32 [ 0, %entry ], [ %h.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %h.lcssa to i64
  %mul = mul nuw nsw i64 %conv, 100
  %conv4 = zext i32 %m.lcssa to i64
  %add = add nuw nsw i64 %mul, %conv4
  %conv5 = zext i32 %b to i64
  %add6 = add nuw nsw i64 %add, %conv5
  ret i64 %add6

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = urem i32 %0, 60
  %2 = icmp eq i32 %1, 59
  %3 = zext i1 %2 to i32
  %4 = udiv i32 %0, 60
  %h.lcssa.loopexit = add i32 %3, %4
  %5 = add i32 %1, 1
  %m.lcssa.loopexit = select i1 %2, i32 0, i32 %5
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_window(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = lshr i32 %b, 1
  %1 = add i32 %0, 1
  %2 = add i32 %a, -1
  %3 = call i32 @llvm.umin.i32(i32 %2, i32 %1)
  %4 = call i32 @llvm.umax.i32(i32 %b, i32 %3)
  %5 = sub i32 %4, %3
  %6 = sub i32 %a, %3
  %7 = add i32 %6, -1
  %8 = call i32 @llvm.umin.i32(i32 %7, i32 %5)
  %9 = add i32 %3, %8
  %10 = zext i32 %9 to i64
  %11 = add i32 %9, -1
  %12 = zext i32 %11 to i64
  %13 = mul i64 %10, %12
  %14 = lshr i64 %13, 1
  %15 = add i32 %3, -1
  %16 = zext i32 %15 to i64
  %17 = zext i32 %0 to i64
  %18 = add i64 %17, 1
  %19 = zext i32 %a to i64
  %20 = add i64 %19, -1
  %21 = call i64 @llvm.umin.i64(i64 %20, i64 %18)
  %22 = mul i64 %16, %21
  %23 = lshr i64 %22, 1
  %24 = sub i64 %14, %23
  %25 = icmp ugt i32 %2, %0
  %26 = icmp ult i32 %2, %b
  %27 = and i1 %25, %26
  %28 = select i1 %27, i64 %20, i64 0
  %s.lcssa.loopexit = add i64 %24, %28
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_last_odd(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %r.lcssa = phi i32 [ %b, %entry ], [ %r.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %r.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = trunc i32 %a to i1
  %1 = add i32 %a, -1
  %2 = icmp uge i32 %1, 1
  %3 = select i1 %2, i1 %0, i1 false
  %4 = add i32 %a, -2
  %5 = icmp uge i32 %1, 2
  %6 = add i1 %0, true
  %7 = select i1 %5, i1 %6, i1 false
  %8 = add i32 %a, -3
  %9 = select i1 %7, i32 %8, i32 %b
  %10 = select i1 %3, i32 %4, i32 %9
  %r.lcssa.loopexit = select i1 %0, i32 %10, i32 %1
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_sat(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %x.lcssa = phi i32 [ 0, %entry ], [ %x.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = call i32 @llvm.umin.i32(i32 %b, i32 %0)
  %2 = icmp ult i32 %1, %b
  %3 = zext i1 %2 to i32
  %x.lcssa.loopexit = add i32 %3, %1
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_or_all(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %x.lcssa = phi i32 [ %b, %entry ], [ %x.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = add i32 %a, -1
  %1 = icmp eq i32 %a, 1
  %2 = add i32 %a, -2
  %3 = call i32 @llvm.ctlz.i32(i32 %2, i1 false)
  %4 = icmp ule i32 %3, 31
  %5 = lshr i32 -1, %3
  %6 = select i1 %4, i32 %5, i32 0
  %7 = or i32 %b, %6
  %8 = select i1 %1, i32 %b, i32 %7
  %x.lcssa.loopexit = or i32 %0, %8
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_short3(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %conv = trunc i32 %b to i16
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %s.lcssa = phi i64 [ 0, %entry ], [ %s.lcssa.loopexit, %for.body.preheader ]
  ret i64 %s.lcssa

for.body.preheader:                               ; preds = %entry
  %0 = trunc i32 %a to i16
  %1 = mul i16 %0, 3
  %2 = add i16 %1, %conv
  %3 = add i16 %2, -3
  %4 = zext i16 %3 to i64
  %5 = zext i16 %conv to i64
  %6 = zext i32 %a to i64
  %7 = add i64 %6, -1
  %8 = mul i64 %5, %7
  %9 = add i64 %4, %8
  %10 = udiv i64 %4, 3
  %11 = mul i64 %6, 3
  %12 = add i64 %5, %11
  %13 = add i64 %12, -3
  %14 = lshr i64 %13, 16
  %15 = mul i64 %10, %14
  %16 = shl i64 %15, 16
  %17 = sub i64 %9, %16
  %18 = urem i64 %4, 3
  %19 = add i64 %14, %18
  %20 = udiv i64 %19, 3
  %21 = urem i64 %19, 3
  %22 = mul i64 %20, %21
  %23 = shl i64 %22, 16
  %24 = sub i64 %17, %23
  %25 = add i32 %a, -2
  %26 = zext i32 %25 to i64
  %27 = mul i64 %26, %7
  %28 = lshr i64 %27, 1
  %29 = mul i64 %28, 3
  %30 = add i64 %24, %29
  %31 = add i64 %20, -1
  %32 = mul i64 %31, %20
  %33 = lshr i64 %32, 1
  %34 = mul i64 %33, 196608
  %35 = sub i64 %30, %34
  %36 = add i64 %14, -1
  %37 = mul i64 %36, %14
  %38 = lshr i64 %37, 1
  %39 = mul i64 %38, 1431633920
  %s.lcssa.loopexit = sub i64 %35, %39
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_rotl(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %cmp = icmp ne i32 %a, 0
  br i1 %cmp, label %for.body.preheader, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.body.preheader, %entry
  %x.lcssa = phi i32 [ %b, %entry ], [ %x.lcssa.loopexit, %for.body.preheader ]
  %conv = zext i32 %x.lcssa to i64
  ret i64 %conv

for.body.preheader:                               ; preds = %entry
  %0 = mul i32 %a, 5
  %1 = add i32 %0, -5
  %2 = and i32 %1, 31
  %3 = shl i32 %b, %2
  %4 = sub i32 32, %2
  %5 = icmp ule i32 %4, 31
  %6 = lshr i32 %b, %4
  %7 = select i1 %5, i32 %6, i32 0
  %8 = add i32 %3, %7
  %9 = lshr i32 %8, 27
  %10 = shl i32 %3, 5
  %11 = add i32 %9, %10
  %12 = shl i32 %7, 5
  %x.lcssa.loopexit = add i32 %11, %12
  br label %for.cond.cleanup
}

; Function Attrs: mustprogress
define i64 @change_sub_mod(i32 noundef %a, i32 noundef %b) #0 {
entry:
  %add = add i32 %b, 1
  %cmp = icmp uge i32 %a, %add
  br i1 %cmp, label %while.body.preheader, label %while.end

while.body.preheader:                             ; preds = %entry
  %0 = sub i32 %a, %b
  %1 = add i32 %0, -1
  %2 = call i32 @llvm.umin.i32(i32 %b, i32 %1)
  %3 = sub i32 %a, %2
  %4 = sub i32 %3, %b
  %5 = add i32 %4, -1
  %6 = call i32 @llvm.umin.i32(i32 %5, i32 1)
  %7 = sub i32 %a, %6
  %8 = sub i32 %7, %2
  %9 = sub i32 %8, %b
  %10 = add i32 %9, -1
  %11 = udiv i32 %10, %add
  %12 = add i32 %11, %6
  %q.lcssa.loopexit = add i32 %12, 1
  %13 = sub i32 -1, %b
  %14 = add i32 %11, %6
  %15 = mul i32 %13, %14
  %16 = add i32 %15, %a
  %17 = sub i32 %16, %b
  %x.lcssa.loopexit = add i32 %17, -1
  br label %while.end

while.end:                                        ; preds = %while.body.preheader, %entry
  %x.lcssa = phi i32 [ %a, %entry ], [ %x.lcssa.loopexit, %while.body.preheader ]
  %q.lcssa = phi i32 [ 0, %entry ], [ %q.lcssa.loopexit, %while.body.preheader ]
  %conv = zext i32 %q.lcssa to i64
  %mul = mul nuw nsw i64 %conv, 7
  %conv1 = zext i32 %x.lcssa to i64
  %add2 = add nuw nsw i64 %mul, %conv1
  ret i64 %add2
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

attributes #0 = { mustprogress }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.mustprogress"}
!2 = !{!"llvm.loop.unroll.disable"}
!3 = distinct !{!3, !4, !2}
!4 = !{!"gyre.loop.short"}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !4, !2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !4, !2}
!9 = distinct !{!9, !1, !2}
!10 = distinct !{!10, !4, !2}
!11 = distinct !{!11, !1, !2}
!12 = distinct !{!12, !4, !2}
!13 = distinct !{!13, !1, !2}
!14 = distinct !{!14, !4, !2}
!15 = distinct !{!15, !1, !2}
!16 = distinct !{!16, !4, !2}
