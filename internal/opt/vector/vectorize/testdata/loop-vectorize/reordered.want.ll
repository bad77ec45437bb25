target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_store_before_load(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = getelementptr i8, ptr %b, i64 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 4
  %4 = sub i64 %0, %3
  %x = load i32, ptr %b
  %5 = insertelement <4 x i32> poison, i32 %x, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ %5, %vector.ph ], [ %y.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %7 = mul i64 %index, 4
  %8 = getelementptr i8, ptr %c, i64 %7
  %y.wide = load <4 x i32>, ptr %8, align 4
  %9 = getelementptr i8, ptr %2, i64 %7
  store <4 x i32> %y.wide, ptr %9, align 4
  %10 = shufflevector <4 x i32> %6, <4 x i32> %y.wide, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %11 = getelementptr i8, ptr %a, i64 %7
  store <4 x i32> %10, ptr %11, align 4
  %12 = add nuw i64 %index, 4
  %13 = icmp eq i64 %12, %4
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %14 = icmp eq i64 %0, %4
  br i1 %14, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x1 = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x1, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  store i32 %y, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_two_trips_back(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = getelementptr i8, ptr %b, i64 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 4
  %4 = sub i64 %0, %3
  %x = load i32, ptr %b
  %5 = getelementptr i8, ptr %b, i64 4
  %x1 = load i32, ptr %5
  %6 = insertelement <4 x i32> poison, i32 %x, i64 2
  %7 = insertelement <4 x i32> %6, i32 %x1, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %8 = phi <4 x i32> [ %7, %vector.ph ], [ %y.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %14, %vector.body ]
  %9 = mul i64 %index, 4
  %10 = getelementptr i8, ptr %c, i64 %9
  %y.wide = load <4 x i32>, ptr %10, align 4
  %11 = getelementptr i8, ptr %2, i64 %9
  store <4 x i32> %y.wide, ptr %11, align 4
  %12 = shufflevector <4 x i32> %8, <4 x i32> %y.wide, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %13 = getelementptr i8, ptr %a, i64 %9
  store <4 x i32> %12, ptr %13, align 4
  %14 = add nuw i64 %index, 4
  %15 = icmp eq i64 %14, %4
  br i1 %15, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %16 = icmp eq i64 %0, %4
  br i1 %16, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x2 = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x2, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 2
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  store i32 %y, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_may_overlap(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  %0 = ptrtoint ptr %b to i64
  %1 = ptrtoint ptr %c to i64
  %2 = sub i64 %0, %1
  %3 = add i64 %2, 3
  %4 = icmp uge i64 %3, 15
  %5 = ptrtoint ptr %a to i64
  %6 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %7 = shl i64 %6, 2
  %8 = add i64 %1, %7
  %9 = icmp uge i64 %5, %8
  %10 = add i64 %5, %7
  %11 = icmp uge i64 %1, %10
  %12 = or i1 %9, %11
  %13 = add i64 %0, %7
  %14 = add i64 %13, 4
  %15 = icmp uge i64 %5, %14
  %16 = icmp uge i64 %0, %10
  %17 = or i1 %15, %16
  %18 = and i1 %12, %17
  %19 = and i1 %4, %18
  %20 = icmp uge i64 %6, 4
  %21 = getelementptr i8, ptr %b, i64 4
  %22 = select i1 %20, i1 %19, i1 false
  br i1 %22, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %23 = urem i64 %6, 4
  %24 = sub i64 %6, %23
  %x = load i32, ptr %b
  %25 = insertelement <4 x i32> poison, i32 %x, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %26 = phi <4 x i32> [ %25, %vector.ph ], [ %y.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %32, %vector.body ]
  %27 = mul i64 %index, 4
  %28 = getelementptr i8, ptr %c, i64 %27
  %y.wide = load <4 x i32>, ptr %28, align 4
  %29 = getelementptr i8, ptr %21, i64 %27
  store <4 x i32> %y.wide, ptr %29, align 4
  %30 = shufflevector <4 x i32> %26, <4 x i32> %y.wide, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %31 = getelementptr i8, ptr %a, i64 %27
  store <4 x i32> %30, ptr %31, align 4
  %32 = add nuw i64 %index, 4
  %33 = icmp eq i64 %32, %24
  br i1 %33, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %34 = icmp eq i64 %6, %24
  br i1 %34, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %24, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x1 = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x1, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  store i32 %y, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_load_before_store(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = getelementptr i8, ptr %a, i64 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 4
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %2, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %a, i64 %5
  store <4 x i32> splat (i32 7), ptr %7, align 4
  %8 = getelementptr i8, ptr %b, i64 %5
  store <4 x i32> %x.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 4
  %10 = icmp eq i64 %9, %4
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %4
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 7, ptr %q
  %p.i = add i64 %i, 1
  %p = getelementptr inbounds i32, ptr %a, i64 %p.i
  %x = load i32, ptr %p
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %b, i64 %r.i
  store i32 %x, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_skipped_store(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = getelementptr i8, ptr %b, i64 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 4
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %lane.end3, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %32, %lane.end3 ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %c, i64 %5
  %7 = load <2 x i32>, ptr %6, align 4
  %8 = freeze <2 x i32> %7
  %9 = bitcast <2 x i32> %8 to i64
  %10 = lshr i64 %9, 0
  %11 = trunc i64 %10 to i32
  %12 = lshr i64 %9, 32
  %13 = trunc i64 %12 to i32
  %14 = getelementptr i8, ptr %6, i64 8
  %15 = load <2 x i32>, ptr %14, align 4
  %16 = freeze <2 x i32> %15
  %17 = bitcast <2 x i32> %16 to i64
  %18 = lshr i64 %17, 0
  %19 = trunc i64 %18 to i32
  %20 = lshr i64 %17, 32
  %21 = trunc i64 %20 to i32
  %y.wide = load <4 x i32>, ptr %6, align 4
  %22 = getelementptr i8, ptr %2, i64 %5
  %neg.wide = icmp slt <4 x i32> %y.wide, zeroinitializer
  %23 = extractelement <4 x i1> %neg.wide, i64 0
  br i1 %23, label %lane.if, label %lane.end

lane.if:                                          ; preds = %vector.body
  store i32 %11, ptr %22
  br label %lane.end

lane.end:                                         ; preds = %lane.if, %vector.body
  %24 = getelementptr i8, ptr %22, i64 4
  %25 = extractelement <4 x i1> %neg.wide, i64 1
  br i1 %25, label %lane.if1, label %lane.end1

lane.if1:                                         ; preds = %lane.end
  store i32 %13, ptr %24
  br label %lane.end1

lane.end1:                                        ; preds = %lane.if1, %lane.end
  %26 = getelementptr i8, ptr %22, i64 8
  %27 = extractelement <4 x i1> %neg.wide, i64 2
  br i1 %27, label %lane.if2, label %lane.end2

lane.if2:                                         ; preds = %lane.end1
  store i32 %19, ptr %26
  br label %lane.end2

lane.end2:                                        ; preds = %lane.if2, %lane.end1
  %28 = getelementptr i8, ptr %22, i64 12
  %29 = extractelement <4 x i1> %neg.wide, i64 3
  br i1 %29, label %lane.if3, label %lane.end3

lane.if3:                                         ; preds = %lane.end2
  store i32 %21, ptr %28
  br label %lane.end3

lane.end3:                                        ; preds = %lane.if3, %lane.end2
  %30 = getelementptr i8, ptr %b, i64 %5
  %x.wide = load <4 x i32>, ptr %30, align 4
  %31 = getelementptr i8, ptr %a, i64 %5
  store <4 x i32> %x.wide, ptr %31, align 4
  %32 = add nuw i64 %index, 4
  %33 = icmp eq i64 %32, %4
  br i1 %33, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %lane.end3
  %34 = icmp eq i64 %0, %4
  br i1 %34, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  %neg = icmp slt i32 %y, 0
  br i1 %neg, label %then, label %latch

then:                                             ; preds = %loop
  store i32 %y, ptr %s
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !11

exit:                                             ; preds = %middle.block, %latch
  ret void
}

define void @change_second_order(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i32> [ <i32 poison, i32 poison, i32 2, i32 1>, %vector.ph ], [ %x.wide, %vector.body ]
  %5 = phi <4 x i32> [ <i32 poison, i32 poison, i32 poison, i32 1>, %vector.ph ], [ %x.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %b, i64 %6
  %x.wide = load <4 x i32>, ptr %7, align 4
  %8 = shufflevector <4 x i32> %5, <4 x i32> %x.wide, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %9 = shufflevector <4 x i32> %4, <4 x i32> %x.wide, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %y.wide = sub <4 x i32> %8, %9
  %10 = getelementptr i8, ptr %a, i64 %6
  store <4 x i32> %y.wide, ptr %10, align 4
  %11 = add nuw i64 %index, 4
  %12 = icmp eq i64 %11, %3
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !12

middle.block:                                     ; preds = %vector.body
  %13 = phi <4 x i32> [ %8, %vector.body ]
  %x.wide.lcssa = phi <4 x i32> [ %x.wide, %vector.body ]
  %14 = extractelement <4 x i32> %x.wide.lcssa, i64 3
  %15 = extractelement <4 x i32> %13, i64 3
  %16 = icmp eq i64 %0, %3
  br i1 %16, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %older.resume = phi i32 [ 2, %entry ], [ %15, %middle.block ]
  %old.resume = phi i32 [ 1, %entry ], [ %14, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %old = phi i32 [ %old.resume, %scalar.ph ], [ %x, %loop ]
  %older = phi i32 [ %older.resume, %scalar.ph ], [ %old, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %y = sub i32 %old, %older
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @keep_cycle(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %x, ptr %q
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  %y = load i32, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds i32, ptr %b, i64 %s.i
  %z = mul i32 %x, %y
  store i32 %z, ptr %s
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_both_directions(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 7, ptr %q
  %j = and i64 %i, 5
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %x = load i32, ptr %p
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %b, i64 %r.i
  store i32 %x, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_reused_memory(ptr %a, ptr %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  %g = load float, ptr %q, !tbaa !14
  %k = fptosi float %g to i64
  %j = and i64 %k, 3
  %p = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %p, !tbaa !17
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds i32, ptr %c, i64 %r.i
  store i32 %x, ptr %r
  %s.i = add i64 %i, 1
  %s = getelementptr inbounds float, ptr %a, i64 %s.i
  store float 1.000000e+00, ptr %s, !tbaa !14
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1, !2}
!9 = distinct !{!9, !1, !2}
!10 = distinct !{!10, !1, !2}
!11 = distinct !{!11, !1, !2}
!12 = distinct !{!12, !1, !2}
!13 = distinct !{!13, !1, !2}
!14 = !{!15, !15, i64 0}
!15 = !{!"float", !16, i64 0}
!16 = !{!"root"}
!17 = !{!18, !18, i64 0}
!18 = !{!"int", !16, i64 0}
; @change_store_before_load, loop %loop: loop-vectorize: vectorised with 4 lanes, with its accesses reordered
; @change_two_trips_back, loop %loop: loop-vectorize: vectorised with 4 lanes, with its accesses reordered
; @change_may_overlap, loop %loop: loop-vectorize: vectorised with 4 lanes, with its accesses reordered, behind a run-time check for overlap
; @change_load_before_store, loop %loop: loop-vectorize: vectorised with 4 lanes, with its accesses reordered
; @change_skipped_store, loop %loop: loop-vectorize: vectorised with 4 lanes, with its accesses reordered
; @change_second_order, loop %loop: loop-vectorize: vectorised with 4 lanes
; @keep_cycle, loop %loop: loop-vectorize: %x touches what the store to %s touched on the trip before
; @keep_both_directions, loop %loop: loop-vectorize: the store to %q may touch the element that %x touched on an earlier trip
; @keep_reused_memory, loop %loop: loop-vectorize: %g touches what the store to %s touched on the trip before
