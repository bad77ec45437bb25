target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@table = global [20 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 15, i32 22, i32 6, i32 13, i32 20, i32 4, i32 11, i32 18, i32 2, i32 9, i32 16, i32 0, i32 7, i32 14, i32 21]
@spoilt = global [12 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 -1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison]
@weak = extern_weak global [20 x i32]

declare void @other()

define i64 @change_search(i32 %k) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <4 x i32>, ptr %3, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, %1
  %4 = freeze <4 x i1> %hit.wide
  %5 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %4)
  br i1 %5, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %6 = add nuw i64 %index, 4
  %7 = icmp eq i64 %6, 20
  br i1 %7, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %8 = phi <4 x i1> [ %4, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %9 = shufflevector <4 x i1> %8, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %10 = bitcast <4 x i1> %9 to i4
  %11 = call i4 @llvm.cttz.i4(i4 %10, i1 true)
  %12 = zext i4 %11 to i64
  %13 = add i64 %index.lcssa, %12
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %13, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

define i64 @change_bound_beyond_the_array(i32 %k, i64 %n) {
entry:
  %0 = freeze i64 %n
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = add i64 %1, -1
  %3 = call i64 @llvm.umin.i64(i64 %2, i64 19)
  %4 = icmp uge i64 %3, 4
  br i1 %4, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %5 = urem i64 %3, 4
  %6 = sub i64 %3, %5
  %7 = insertelement <4 x i32> poison, i32 %k, i64 0
  %8 = shufflevector <4 x i32> %7, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %13, %vector.stay ]
  %9 = mul i64 %index, 4
  %10 = getelementptr i8, ptr @table, i64 %9
  %x.wide = load <4 x i32>, ptr %10, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, %8
  %11 = freeze <4 x i1> %hit.wide
  %12 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %11)
  br i1 %12, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %13 = add nuw i64 %index, 4
  %14 = icmp eq i64 %13, %6
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !3

middle.block:                                     ; preds = %vector.stay
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %15 = phi <4 x i1> [ %11, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %16 = shufflevector <4 x i1> %15, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %17 = bitcast <4 x i1> %16 to i4
  %18 = call i4 @llvm.cttz.i4(i4 %17, i1 true)
  %19 = zext i4 %18 to i64
  %20 = add i64 %index.lcssa, %19
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early, %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %6, %middle.block ], [ %20, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !4

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_no_bound(i32 %k, i64 %from) {
entry:
  %0 = freeze i64 %from
  %1 = shl i64 %0, 2
  %2 = call i64 @llvm.umax.i64(i64 %1, i64 76)
  %3 = sub i64 %2, %1
  %4 = lshr i64 %3, 2
  %5 = icmp uge i64 %4, 4
  %6 = getelementptr i8, ptr @table, i64 %1
  br i1 %5, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %7 = urem i64 %4, 4
  %8 = sub i64 %4, %7
  %9 = insertelement <4 x i32> poison, i32 %k, i64 0
  %10 = shufflevector <4 x i32> %9, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %15, %vector.stay ]
  %11 = mul i64 %index, 4
  %12 = getelementptr i8, ptr %6, i64 %11
  %x.wide = load <4 x i32>, ptr %12, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, %10
  %13 = freeze <4 x i1> %hit.wide
  %14 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %13)
  br i1 %14, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %15 = add nuw i64 %index, 4
  %16 = icmp eq i64 %15, %8
  br i1 %16, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.stay
  %17 = add i64 %0, %8
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %18 = phi <4 x i1> [ %13, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %19 = shufflevector <4 x i1> %18, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %20 = bitcast <4 x i1> %19 to i4
  %21 = call i4 @llvm.cttz.i4(i4 %20, i1 true)
  %22 = zext i4 %21 to i64
  %23 = add i64 %index.lcssa, %22
  %24 = add i64 %0, %23
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early, %middle.block, %entry
  %i.resume = phi i64 [ %from, %entry ], [ %17, %middle.block ], [ %24, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  br label %loop, !llvm.loop !6

exit:                                             ; preds = %loop
  %result = phi i64 [ %i, %loop ]
  ret i64 %result
}

define i64 @change_backwards(i32 %k) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.stay ]
  %2 = mul i64 %index, -4
  %3 = getelementptr i8, ptr getelementptr inbounds nuw (i8, ptr @table, i64 76), i64 %2
  %4 = getelementptr i8, ptr %3, i64 -12
  %x.wide = load <4 x i32>, ptr %4, align 4
  %5 = shufflevector <4 x i32> %x.wide, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %hit.wide = icmp eq <4 x i32> %5, %1
  %6 = freeze <4 x i1> %hit.wide
  %7 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %6)
  br i1 %7, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %8 = add nuw i64 %index, 4
  %9 = icmp eq i64 %8, 20
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !7

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %10 = phi <4 x i1> [ %6, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %11 = shufflevector <4 x i1> %10, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %12 = bitcast <4 x i1> %11 to i4
  %13 = call i4 @llvm.cttz.i4(i4 %12, i1 true)
  %14 = zext i4 %13 to i64
  %15 = add i64 %index.lcssa, %14
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %15, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

define i64 @change_poison_after_the_exit() {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %4, %vector.stay ]
  %0 = mul i64 %index, 4
  %1 = getelementptr i8, ptr @spoilt, i64 %0
  %x.wide = load <4 x i32>, ptr %1, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, splat (i32 -1)
  %2 = freeze <4 x i1> %hit.wide
  %3 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %2)
  br i1 %3, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %4 = add nuw i64 %index, 4
  %5 = icmp eq i64 %4, 12
  br i1 %5, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %6 = phi <4 x i1> [ %2, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %7 = shufflevector <4 x i1> %6, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %8 = bitcast <4 x i1> %7 to i4
  %9 = call i4 @llvm.cttz.i4(i4 %8, i1 true)
  %10 = zext i4 %9 to i64
  %11 = add i64 %index.lcssa, %10
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %11, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

define i32 @change_sum_and_store(i32 %k, ptr noalias %b) {
entry:
  %0 = freeze ptr %b
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %1 = insertelement <4 x i32> poison, i32 %k, i64 0
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %s.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %sum.wide, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.stay ]
  %3 = mul i64 %index, 4
  %4 = getelementptr i8, ptr @table, i64 %3
  %x.wide = load <4 x i32>, ptr %4, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, %2
  %5 = freeze <4 x i1> %hit.wide
  %6 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %5)
  br i1 %6, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %7 = getelementptr i8, ptr %0, i64 %3
  store <4 x i32> %x.wide, ptr %7, align 4
  %sum.wide = add <4 x i32> %s.wide, %x.wide
  %8 = add nuw i64 %index, 4
  %9 = icmp eq i64 %8, 20
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !9

middle.block:                                     ; preds = %vector.stay
  %sum.wide.lcssa = phi <4 x i32> [ %sum.wide, %vector.stay ]
  %10 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %sum.wide.lcssa)
  br label %exit

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %s.wide.lcssa = phi <4 x i32> [ %s.wide, %vector.body ]
  %11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %s.wide.lcssa)
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %s.resume = phi i32 [ %11, %vector.early ]
  %i.resume = phi i64 [ %index.lcssa, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %s = phi i32 [ %s.resume, %scalar.ph ], [ %sum, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %s, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %q
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit, !llvm.loop !10

exit:                                             ; preds = %middle.block, %latch, %loop
  %result = phi i32 [ %sum, %loop ], [ %sum, %latch ], [ %10, %middle.block ]
  ret i32 %result
}

define i64 @change_switch() {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.stay ]
  %0 = mul i64 %index, 4
  %1 = getelementptr i8, ptr @table, i64 %0
  %x.wide = load <4 x i32>, ptr %1, align 4
  %2 = icmp eq <4 x i32> %x.wide, splat (i32 5)
  %3 = or <4 x i1> zeroinitializer, %2
  %4 = icmp eq <4 x i32> %x.wide, splat (i32 99)
  %5 = or <4 x i1> %3, %4
  %6 = freeze <4 x i1> %5
  %7 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %6)
  br i1 %7, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %8 = add nuw i64 %index, 4
  %9 = icmp eq i64 %8, 20
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !11

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %10 = phi <4 x i1> [ %6, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %11 = shufflevector <4 x i1> %10, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %12 = bitcast <4 x i1> %11 to i4
  %13 = call i4 @llvm.cttz.i4(i4 %12, i1 true)
  %14 = zext i4 %13 to i64
  %15 = add i64 %index.lcssa, %14
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %15, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  switch i32 %x, label %latch [
    i32 5, label %exit
    i32 99, label %exit
  ]

latch:                                            ; preds = %loop
  br label %exit

exit:                                             ; preds = %latch, %middle.block, %loop, %loop
  %result = phi i64 [ %i, %loop ], [ %i, %loop ], [ %i, %latch ], [ 19, %middle.block ]
  ret i64 %result
}

define ptr @change_unrolled_by_hand(i32 %k, i32 %other) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.stay ]
  %2 = mul i64 %index, 8
  %3 = getelementptr i8, ptr @table, i64 %2
  %4 = load <8 x i32>, ptr %3, align 4
  %5 = shufflevector <8 x i32> %4, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %6 = shufflevector <8 x i32> %4, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %stop.wide = icmp eq <4 x i32> %5, %1
  %7 = freeze <4 x i1> %stop.wide
  %hit.wide = icmp eq <4 x i32> %6, %1
  %8 = freeze <4 x i1> %hit.wide
  %9 = or <4 x i1> %7, %8
  %10 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %9)
  br i1 %10, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %11 = add nuw i64 %index, 4
  %12 = icmp eq i64 %11, 8
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !12

middle.block:                                     ; preds = %vector.stay
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %13 = phi <4 x i1> [ %8, %vector.body ]
  %14 = phi <4 x i1> [ %7, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %15 = shufflevector <4 x i1> %14, <4 x i1> %13, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %16 = shufflevector <8 x i1> %15, <8 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %17 = bitcast <8 x i1> %16 to i8
  %18 = call i8 @llvm.cttz.i8(i8 %17, i1 true)
  %19 = zext i8 %18 to i64
  %20 = lshr i64 %19, 1
  %21 = add i64 %index.lcssa, %20
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %vector.early
  %i.resume = phi i64 [ %21, %vector.early ], [ 8, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds [2 x i32], ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, %k
  br i1 %stop, label %exit, label %second

second:                                           ; preds = %loop
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %second
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 10
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %latch, %second, %loop
  %at = phi ptr [ %p, %loop ], [ %q, %second ], [ null, %latch ]
  ret ptr %at
}

define ptr @change_two_tests(i32 %k, i32 %other) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  %2 = insertelement <4 x i32> poison, i32 %other, i64 0
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %13, %vector.stay ]
  %4 = mul i64 %index, 8
  %5 = getelementptr i8, ptr @table, i64 %4
  %6 = load <8 x i32>, ptr %5, align 4
  %7 = shufflevector <8 x i32> %6, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %8 = shufflevector <8 x i32> %6, <8 x i32> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %stop.wide = icmp eq <4 x i32> %7, %1
  %9 = freeze <4 x i1> %stop.wide
  %hit.wide = icmp eq <4 x i32> %8, %3
  %10 = freeze <4 x i1> %hit.wide
  %11 = or <4 x i1> %9, %10
  %12 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %11)
  br i1 %12, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %13 = add nuw i64 %index, 4
  %14 = icmp eq i64 %13, 8
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !14

middle.block:                                     ; preds = %vector.stay
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %15 = phi <4 x i1> [ %11, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %16 = shufflevector <4 x i1> %15, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %17 = bitcast <4 x i1> %16 to i4
  %18 = call i4 @llvm.cttz.i4(i4 %17, i1 true)
  %19 = zext i4 %18 to i64
  %20 = add i64 %index.lcssa, %19
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %vector.early
  %i.resume = phi i64 [ %20, %vector.early ], [ 8, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds [2 x i32], ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, %k
  br i1 %stop, label %exit, label %second

second:                                           ; preds = %loop
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %other
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %second
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 10
  br i1 %more, label %loop, label %exit, !llvm.loop !15

exit:                                             ; preds = %latch, %second, %loop
  %at = phi ptr [ %p, %loop ], [ %q, %second ], [ null, %latch ]
  ret ptr %at
}

define i64 @change_assumed(ptr %a, i32 %k) {
entry:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 32) ]
  %0 = freeze ptr %a
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %1 = insertelement <4 x i32> poison, i32 %k, i64 0
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %7, %vector.stay ]
  %3 = mul i64 %index, 4
  %4 = getelementptr i8, ptr %0, i64 %3
  %x.wide = load <4 x i32>, ptr %4, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, %2
  %5 = freeze <4 x i1> %hit.wide
  %6 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %5)
  br i1 %6, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %7 = add nuw i64 %index, 4
  %8 = icmp eq i64 %7, 8
  br i1 %8, label %middle.block, label %vector.body, !llvm.loop !16

middle.block:                                     ; preds = %vector.stay
  br label %exit

vector.early:                                     ; preds = %vector.body
  %9 = phi <4 x i1> [ %5, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %10 = shufflevector <4 x i1> %9, <4 x i1> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %11 = bitcast <4 x i1> %10 to i4
  %12 = call i4 @llvm.cttz.i4(i4 %11, i1 true)
  %13 = zext i4 %12 to i64
  %14 = add i64 %index.lcssa, %13
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %i.resume = phi i64 [ %14, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph
  %i = phi i64 [ %i.resume, %scalar.ph ]
  br label %exit

exit:                                             ; preds = %loop, %middle.block
  %at = phi i64 [ %i, %loop ], [ -1, %middle.block ]
  ret i64 %at
}

define i64 @keep_assumed_before_a_call(ptr %a, i32 %k) {
entry:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %a, i64 32) ]
  call void @other()
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 8
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_unknown_memory(ptr %a, i32 %k) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_weak_array(i32 %k) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @weak, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; Function Attrs: sanitize_address
define i64 @keep_sanitised(i32 %k) #0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_division_in_the_test(i32 %k) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %d = udiv i32 100, %x
  %hit = icmp eq i32 %d, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_test_of_what_is_stored(i32 %k, ptr %b) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 1, ptr %q
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_invariant_load_after_the_exit(i32 %k, ptr noalias %b, ptr noalias %c) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %y = load i32, ptr %c
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @keep_second_address_that_may_be_poison(i32 %k, i64 %from) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, 3
  br i1 %stop, label %exit, label %second

second:                                           ; preds = %loop
  %r = getelementptr i32, ptr @table, i64 %from
  %q = getelementptr i32, ptr %r, i64 %i
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %second
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %second, %loop
  %result = phi i64 [ %i, %loop ], [ %i, %second ], [ %i, %latch ]
  ret i64 %result
}

define i64 @keep_second_address_that_may_be_misaligned(i32 %k, ptr dereferenceable(80) %b) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %stop = icmp eq i32 %x, 3
  br i1 %stop, label %exit, label %second

second:                                           ; preds = %loop
  %q = getelementptr i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %second
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %second, %loop
  %result = phi i64 [ %i, %loop ], [ %i, %second ], [ %i, %latch ]
  ret i64 %result
}

define i64 @keep_invariant_load_on_some_trips(i32 %k, ptr %c) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %odd = trunc i32 %x to i1
  br i1 %odd, label %test, label %latch

test:                                             ; preds = %loop
  %y = load i32, ptr %c
  %hit = icmp eq i32 %y, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %test, %loop
  %next = add nuw nsw i64 %i, 1
  br label %loop

exit:                                             ; preds = %test
  %result = phi i64 [ %i, %test ]
  ret i64 %result
}

; Function Attrs: optsize
define i64 @keep_for_size(i32 %k) #1 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

define i64 @change_bound_from_a_test_without_a_count(i32 %k, i3 %small) {
entry:
  %limit = zext i3 %small to i64
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  %2 = insertelement <4 x i64> poison, i64 %limit, i64 0
  %3 = shufflevector <4 x i64> %2, <4 x i64> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %4 = phi i64 [ 0, %vector.ph ], [ %27, %vector.stay ]
  %5 = phi <4 x i64> [ <i64 poison, i64 poison, i64 poison, i64 0>, %vector.ph ], [ %18, %vector.stay ]
  %6 = phi <4 x i64> [ zeroinitializer, %vector.ph ], [ %18, %vector.stay ]
  %7 = phi <4 x i64> [ zeroinitializer, %vector.ph ], [ %15, %vector.stay ]
  %8 = phi <4 x i64> [ zeroinitializer, %vector.ph ], [ %13, %vector.stay ]
  %i.wide = phi <4 x i64> [ <i64 0, i64 1, i64 2, i64 3>, %vector.ph ], [ %26, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %24, %vector.stay ]
  %9 = mul i64 %index, 4
  %10 = getelementptr i8, ptr @table, i64 %9
  %x.wide = load <4 x i32>, ptr %10, align 4
  %found.wide = icmp eq <4 x i32> %x.wide, %1
  %11 = freeze <4 x i1> %found.wide
  %next.wide = add nuw <4 x i64> %i.wide, splat (i64 1)
  %12 = add <4 x i64> zeroinitializer, %next.wide
  %13 = freeze <4 x i64> %12
  %14 = shufflevector <4 x i64> %8, <4 x i64> %13, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %15 = add <4 x i64> %14, %13
  %16 = shufflevector <4 x i64> %7, <4 x i64> %15, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %17 = add <4 x i64> %16, %15
  %18 = add <4 x i64> %6, %17
  %19 = shufflevector <4 x i64> %5, <4 x i64> %18, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %more.wide = icmp ult <4 x i64> %19, %3
  %20 = xor <4 x i1> %more.wide, splat (i1 true)
  %21 = freeze <4 x i1> %20
  %22 = or <4 x i1> %11, %21
  %23 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %22)
  br i1 %23, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %24 = add nuw i64 %index, 4
  %25 = icmp eq i64 %24, 4
  %26 = add <4 x i64> %i.wide, splat (i64 4)
  %27 = extractelement <4 x i64> %18, i64 3
  br i1 true, label %middle.block, label %vector.body, !llvm.loop !17

middle.block:                                     ; preds = %vector.stay
  %28 = phi i64 [ %27, %vector.stay ]
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %29 = phi i64 [ %4, %vector.body ]
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early, %middle.block
  %i.resume = phi i64 [ %index.lcssa, %vector.early ], [ 4, %middle.block ]
  %triangle.resume = phi i64 [ %29, %vector.early ], [ %28, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %triangle = phi i64 [ %triangle.resume, %scalar.ph ], [ %triangle.next, %latch ]
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %found = icmp eq i32 %x, %k
  br i1 %found, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw i64 %i, 1
  %triangle.next = add nuw i64 %triangle, %next
  %more = icmp ult i64 %triangle, %limit
  br i1 %more, label %loop, label %exit, !llvm.loop !18

exit:                                             ; preds = %latch, %loop
  %i.lcssa = phi i64 [ %i, %loop ], [ %i, %latch ]
  ret i64 %i.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i4 @llvm.cttz.i4(i4, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.cttz.i8(i8, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #3

attributes #0 = { sanitize_address }
attributes #1 = { optsize }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!14 = distinct !{!14, !1, !2}
!15 = distinct !{!15, !1, !2}
!16 = distinct !{!16, !1, !2}
!17 = distinct !{!17, !1, !2}
!18 = distinct !{!18, !1}
; @change_search, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_bound_beyond_the_array, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_no_bound, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_backwards, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_poison_after_the_exit, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_sum_and_store, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_switch, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_unrolled_by_hand, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_two_tests, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @change_assumed, loop %loop: loop-vectorize: vectorised with 4 lanes, with an early exit
; @keep_assumed_before_a_call, loop %loop: loop-vectorize: it may leave early, and %x is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_unknown_memory, loop %loop: loop-vectorize: it may leave early, and %x is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_weak_array, loop %loop: loop-vectorize: it may leave early, and %x is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_sanitised, loop %loop: loop-vectorize: it may leave early, and %x is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_division_in_the_test, loop %loop: loop-vectorize: an exit depends on %d, which may trap on the trips after the one that leaves
; @keep_test_of_what_is_stored, loop %loop: loop-vectorize: an exit depends on %x, which may read what the store to %q has written; if they never overlap, a noalias (restrict) parameter would say so
; @keep_invariant_load_after_the_exit, loop %loop: loop-vectorize: %y would be done before the loop, where it may trap though an exit comes first
; @keep_second_address_that_may_be_poison, loop %loop: loop-vectorize: it may leave early, and %y is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_second_address_that_may_be_misaligned, loop %loop: loop-vectorize: it may leave early, and %y is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_invariant_load_on_some_trips, loop %loop: loop-vectorize: it may leave early, and %y is not known to be readable on the trips after that; a dereferenceable attribute or assumption for the array would tell that
; @keep_for_size, loop %loop: loop-vectorize: it is optimised for size, and would grow in vectors, with an early exit
; @change_bound_from_a_test_without_a_count, loop %loop: loop-vectorize: vectorised with 4 lanes, with a running total and an early exit
