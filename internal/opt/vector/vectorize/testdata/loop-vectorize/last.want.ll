target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_last_index(ptr %a, i64 %n, i32 %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %v.wide = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %5, %vector.body ]
  %acc.wide = phi <4 x i32> [ splat (i32 -2147483648), %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %3, %vector.body ]
  %0 = mul i64 %index, 4
  %1 = getelementptr i8, ptr %a, i64 %0
  %x.wide = load <4 x i32>, ptr %1, align 4
  %hit.wide = icmp slt <4 x i32> %x.wide, zeroinitializer
  %2 = freeze <4 x i1> %hit.wide
  %r.wide = select <4 x i1> %2, <4 x i32> %v.wide, <4 x i32> %acc.wide
  %3 = add nuw i64 %index, 4
  %4 = icmp eq i64 %3, 20
  %5 = add <4 x i32> %v.wide, splat (i32 4)
  br i1 %4, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <4 x i32> [ %r.wide, %vector.body ]
  %6 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %r.wide.lcssa)
  %7 = icmp eq i32 %6, -2147483648
  %8 = select i1 %7, i32 %start, i32 %6
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %acc.resume = phi i32 [ %8, %middle.block ]
  %i.resume = phi i64 [ 20, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %v = trunc i64 %i to i32
  %r = select i1 %hit, i32 %v, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_last_of_falling_counter(ptr %a, i64 %n, i32 %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %v.wide = phi <4 x i32> [ <i32 9, i32 8, i32 7, i32 6>, %vector.ph ], [ %5, %vector.body ]
  %acc.wide = phi <4 x i32> [ splat (i32 2147483647), %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %3, %vector.body ]
  %0 = mul i64 %index, 4
  %1 = getelementptr i8, ptr %a, i64 %0
  %x.wide = load <4 x i32>, ptr %1, align 4
  %hit.wide = icmp slt <4 x i32> %x.wide, zeroinitializer
  %2 = freeze <4 x i1> %hit.wide
  %r.wide = select <4 x i1> %2, <4 x i32> %v.wide, <4 x i32> %acc.wide
  %3 = add nuw i64 %index, 4
  %4 = icmp eq i64 %3, 20
  %5 = add <4 x i32> %v.wide, splat (i32 -4)
  br i1 %4, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <4 x i32> [ %r.wide, %vector.body ]
  %6 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %r.wide.lcssa)
  %7 = icmp eq i32 %6, 2147483647
  %8 = select i1 %7, i32 %start, i32 %6
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %acc.resume = phi i32 [ %8, %middle.block ]
  %i.resume = phi i64 [ 20, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %t = trunc i64 %i to i32
  %v = sub nuw i32 9, %t
  %r = select i1 %hit, i32 %v, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i8 @change_counter_that_wraps(ptr %a, i64 %n, i8 %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %0 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %9, %vector.body ]
  %1 = phi <4 x i32> [ splat (i32 4), %vector.ph ], [ %6, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %4, %vector.body ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr %a, i64 %2
  %x.wide = load <4 x i32>, ptr %3, align 4
  %4 = add nuw i64 %index, 4
  %5 = icmp eq i64 %4, 200
  %6 = add <4 x i32> %1, splat (i32 4)
  %hit.wide = icmp slt <4 x i32> %x.wide, zeroinitializer
  %7 = freeze <4 x i1> %hit.wide
  %8 = select <4 x i1> %7, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %9 = select <4 x i1> %8, <4 x i32> %1, <4 x i32> %0
  br i1 %5, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %10 = phi <4 x i32> [ %9, %vector.body ]
  %11 = add <4 x i32> %10, <i32 0, i32 1, i32 2, i32 3>
  %12 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %11)
  %13 = icmp uge i32 %12, 4
  %14 = sub i32 %12, 4
  %15 = zext i32 %14 to i64
  %16 = trunc i64 %15 to i8
  %17 = select i1 %13, i8 %16, i8 %start
  br label %exit

exit:                                             ; preds = %middle.block
  %result = phi i8 [ %17, %middle.block ]
  ret i8 %result
}

define i8 @change_counter_from_the_sentinel(ptr %a, i64 %n, i8 %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %0 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %9, %vector.body ]
  %1 = phi <4 x i32> [ splat (i32 4), %vector.ph ], [ %6, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %4, %vector.body ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr %a, i64 %2
  %x.wide = load <4 x i32>, ptr %3, align 4
  %4 = add nuw i64 %index, 4
  %5 = icmp eq i64 %4, 20
  %6 = add <4 x i32> %1, splat (i32 4)
  %hit.wide = icmp slt <4 x i32> %x.wide, zeroinitializer
  %7 = freeze <4 x i1> %hit.wide
  %8 = select <4 x i1> %7, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %9 = select <4 x i1> %8, <4 x i32> %1, <4 x i32> %0
  br i1 %5, label %middle.block, label %vector.body, !llvm.loop !7

middle.block:                                     ; preds = %vector.body
  %10 = phi <4 x i32> [ %9, %vector.body ]
  %11 = add <4 x i32> %10, <i32 0, i32 1, i32 2, i32 3>
  %12 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %11)
  %13 = icmp uge i32 %12, 4
  %14 = sub i32 %12, 4
  %15 = zext i32 %14 to i64
  %16 = trunc i64 %15 to i8
  %v = add i8 %16, -128
  %17 = select i1 %13, i8 %v, i8 %start
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %acc.resume = phi i8 [ %17, %middle.block ]
  %i.resume = phi i64 [ 20, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i8 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp slt i32 %x, 0
  %t = trunc i64 %i to i8
  %v1 = add i8 %t, -128
  %r = select i1 %hit, i8 %v1, i8 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit, !llvm.loop !8

exit:                                             ; preds = %loop
  %result = phi i8 [ %r, %loop ]
  ret i8 %result
}

define i32 @change_last_of_data(ptr %a, i64 %n, i32 %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %0 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %9, %vector.body ]
  %1 = phi <4 x i32> [ splat (i32 4), %vector.ph ], [ %6, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %4, %vector.body ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr %a, i64 %2
  %x.wide = load <4 x i32>, ptr %3, align 4
  %4 = add nuw i64 %index, 4
  %5 = icmp eq i64 %4, 20
  %6 = add <4 x i32> %1, splat (i32 4)
  %hit.wide = icmp slt <4 x i32> %x.wide, zeroinitializer
  %7 = freeze <4 x i1> %hit.wide
  %8 = select <4 x i1> %7, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %9 = select <4 x i1> %8, <4 x i32> %1, <4 x i32> %0
  br i1 %5, label %middle.block, label %vector.body, !llvm.loop !9

middle.block:                                     ; preds = %vector.body
  %10 = phi <4 x i32> [ %9, %vector.body ]
  %11 = add <4 x i32> %10, <i32 0, i32 1, i32 2, i32 3>
  %12 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %11)
  %13 = icmp uge i32 %12, 4
  %14 = sub i32 %12, 4
  %15 = zext i32 %14 to i64
  br i1 %13, label %winner, label %winner.end

winner:                                           ; preds = %middle.block
  %p = getelementptr inbounds i32, ptr %a, i64 %15
  %x = load i32, ptr %p
  %v = add i32 %x, 1
  br label %winner.end

winner.end:                                       ; preds = %winner, %middle.block
  %16 = phi i32 [ %start, %middle.block ], [ %v, %winner ]
  br label %scalar.ph

scalar.ph:                                        ; preds = %winner.end
  %acc.resume = phi i32 [ %16, %winner.end ]
  %i.resume = phi i64 [ 20, %winner.end ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p1 = getelementptr inbounds i32, ptr %a, i64 %i
  %x1 = load i32, ptr %p1
  %hit = icmp slt i32 %x1, 0
  %v1 = add i32 %x1, 1
  %r = select i1 %hit, i32 %v1, i32 %acc
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 23
  br i1 %more, label %loop, label %exit, !llvm.loop !10

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define void @change_sum_kept_in_memory(ptr %a, ptr %sum, i64 %n) {
entry:
  %0 = ptrtoint ptr %a to i64
  %1 = ptrtoint ptr %sum to i64
  %2 = add i64 %1, 4
  %3 = icmp uge i64 %0, %2
  %4 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %5 = shl i64 %4, 2
  %6 = add i64 %0, %5
  %7 = icmp uge i64 %1, %6
  %8 = or i1 %3, %7
  %9 = icmp uge i64 %4, 4
  %10 = select i1 %9, i1 %8, i1 false
  br i1 %10, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %11 = urem i64 %4, 4
  %12 = sub i64 %4, %11
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %acc.wide = phi <4 x i32> [ <i32 5, i32 0, i32 0, i32 0>, %vector.ph ], [ %r.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %15, %vector.body ]
  %13 = mul i64 %index, 4
  %14 = getelementptr i8, ptr %a, i64 %13
  %x.wide = load <4 x i32>, ptr %14, align 4
  %15 = add nuw i64 %index, 4
  %16 = icmp eq i64 %15, %12
  %r.wide = add <4 x i32> %acc.wide, %x.wide
  br i1 %16, label %middle.block, label %vector.body, !llvm.loop !11

middle.block:                                     ; preds = %vector.body
  %r.wide.lcssa = phi <4 x i32> [ %r.wide, %vector.body ]
  %17 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %r.wide.lcssa)
  store i32 %17, ptr %sum
  %18 = icmp eq i64 %4, %12
  br i1 %18, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %17, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %12, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  store i32 %r, ptr %sum
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !12

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_stale_sum_in_memory(ptr %a, ptr %sum, i64 %n) {
entry:
  %0 = ptrtoint ptr %a to i64
  %1 = ptrtoint ptr %sum to i64
  %2 = add i64 %1, 4
  %3 = icmp uge i64 %0, %2
  %4 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %5 = shl i64 %4, 2
  %6 = add i64 %0, %5
  %7 = icmp uge i64 %1, %6
  %8 = or i1 %3, %7
  %9 = icmp uge i64 %4, 4
  %10 = select i1 %9, i1 %8, i1 false
  br i1 %10, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %11 = urem i64 %4, 4
  %12 = sub i64 %4, %11
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %13 = phi <4 x i32> [ <i32 poison, i32 poison, i32 poison, i32 5>, %vector.ph ], [ %25, %vector.body ]
  %14 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %25, %vector.body ]
  %15 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %22, %vector.body ]
  %16 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %20, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %28, %vector.body ]
  %17 = mul i64 %index, 4
  %18 = getelementptr i8, ptr %a, i64 %17
  %x.wide = load <4 x i32>, ptr %18, align 4
  %19 = add <4 x i32> zeroinitializer, %x.wide
  %20 = freeze <4 x i32> %19
  %21 = shufflevector <4 x i32> %16, <4 x i32> %20, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %22 = add <4 x i32> %21, %20
  %23 = shufflevector <4 x i32> %15, <4 x i32> %22, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %24 = add <4 x i32> %23, %22
  %25 = add <4 x i32> %14, %24
  %26 = shufflevector <4 x i32> %13, <4 x i32> %25, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %27 = extractelement <4 x i32> %26, i64 3
  store i32 %27, ptr %sum
  %28 = add nuw i64 %index, 4
  %29 = icmp eq i64 %28, %12
  br i1 %29, label %middle.block, label %vector.body, !llvm.loop !13

middle.block:                                     ; preds = %vector.body
  %30 = phi <4 x i32> [ %25, %vector.body ]
  %31 = extractelement <4 x i32> %30, i64 3
  %32 = icmp eq i64 %4, %12
  br i1 %32, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %31, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %12, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  store i32 %acc, ptr %sum
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !14

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_running_sums(ptr %a, ptr %sum, i64 %n) {
entry:
  %0 = ptrtoint ptr %sum to i64
  %1 = ptrtoint ptr %a to i64
  %2 = sub i64 %0, %1
  %3 = add i64 %2, -1
  %4 = icmp uge i64 %3, 15
  %5 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %6 = icmp uge i64 %5, 4
  %7 = select i1 %6, i1 %4, i1 false
  br i1 %7, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %8 = urem i64 %5, 4
  %9 = sub i64 %5, %8
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %10 = phi <4 x i32> [ <i32 poison, i32 poison, i32 poison, i32 5>, %vector.ph ], [ %22, %vector.body ]
  %11 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %22, %vector.body ]
  %12 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %19, %vector.body ]
  %13 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 5>, %vector.ph ], [ %17, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %25, %vector.body ]
  %14 = mul i64 %index, 4
  %15 = getelementptr i8, ptr %a, i64 %14
  %x.wide = load <4 x i32>, ptr %15, align 4
  %16 = add <4 x i32> zeroinitializer, %x.wide
  %17 = freeze <4 x i32> %16
  %18 = shufflevector <4 x i32> %13, <4 x i32> %17, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %19 = add <4 x i32> %18, %17
  %20 = shufflevector <4 x i32> %12, <4 x i32> %19, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %21 = add <4 x i32> %20, %19
  %22 = add <4 x i32> %11, %21
  %23 = getelementptr i8, ptr %sum, i64 %14
  store <4 x i32> %22, ptr %23, align 4
  %24 = shufflevector <4 x i32> %10, <4 x i32> %22, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %25 = add nuw i64 %index, 4
  %26 = icmp eq i64 %25, %9
  br i1 %26, label %middle.block, label %vector.body, !llvm.loop !15

middle.block:                                     ; preds = %vector.body
  %27 = phi <4 x i32> [ %22, %vector.body ]
  %28 = extractelement <4 x i32> %27, i64 3
  %29 = icmp eq i64 %5, %9
  br i1 %29, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %acc.resume = phi i32 [ 5, %entry ], [ %28, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %9, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %acc = phi i32 [ %acc.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  %q = getelementptr inbounds i32, ptr %sum, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !16

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @keep_sum_that_is_read_back(ptr %a, ptr %sum, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %acc = phi i32 [ 5, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %acc, %x
  %seen = load i32, ptr %sum
  store i32 %seen, ptr %p
  store i32 %r, ptr %sum
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smin.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1}
!9 = distinct !{!9, !1, !2}
!10 = distinct !{!10, !1}
!11 = distinct !{!11, !1, !2}
!12 = distinct !{!12, !1, !2}
!13 = distinct !{!13, !1, !2}
!14 = distinct !{!14, !1}
!15 = distinct !{!15, !1, !2}
!16 = distinct !{!16, !1}
; @change_last_index, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_last_of_falling_counter, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_counter_that_wraps, loop %loop: loop-vectorize: vectorised with 4 lanes, with the last value chosen
; @change_counter_from_the_sentinel, loop %loop: loop-vectorize: vectorised with 4 lanes, with the last value chosen
; @change_last_of_data, loop %loop: loop-vectorize: vectorised with 4 lanes, with the last value chosen
; @change_sum_kept_in_memory, loop %loop: loop-vectorize: vectorised with 4 lanes, behind a run-time check for overlap
; @change_stale_sum_in_memory, loop %loop: loop-vectorize: vectorised with 4 lanes, with a running total, behind a run-time check for overlap
; @change_running_sums, loop %loop: loop-vectorize: vectorised with 4 lanes, with a running total, behind a run-time check for overlap
; @keep_sum_that_is_read_back, loop %loop: loop-vectorize: %seen touches what the store to %sum touched on the trip before
