target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_gather(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  %4 = insertelement <4 x ptr> poison, ptr %b, i64 0
  %5 = shufflevector <4 x ptr> %4, <4 x ptr> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %c, i64 %6
  %k.wide = load <4 x i32>, ptr %7, align 4
  %l.wide = and <4 x i32> %k.wide, splat (i32 15)
  %j.wide = zext <4 x i32> %l.wide to <4 x i64>
  %r.wide = getelementptr inbounds i32, <4 x ptr> %5, <4 x i64> %j.wide
  %x.wide = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %r.wide, <4 x i1> splat (i1 true), <4 x i32> poison)
  %y.wide = mul <4 x i32> %x.wide, %x.wide
  %8 = getelementptr i8, ptr %a, i64 %6
  store <4 x i32> %y.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 4
  %10 = icmp eq i64 %9, %3
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_no_gather(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #1 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %26, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %c, i64 %4
  %6 = load <2 x i32>, ptr %5, align 4
  %7 = freeze <2 x i32> %6
  %8 = bitcast <2 x i32> %7 to i64
  %9 = lshr i64 %8, 0
  %10 = trunc i64 %9 to i32
  %11 = lshr i64 %8, 32
  %12 = trunc i64 %11 to i32
  %13 = getelementptr i8, ptr %5, i64 8
  %14 = load <2 x i32>, ptr %13, align 4
  %15 = freeze <2 x i32> %14
  %16 = bitcast <2 x i32> %15 to i64
  %17 = lshr i64 %16, 0
  %18 = trunc i64 %17 to i32
  %19 = lshr i64 %16, 32
  %20 = trunc i64 %19 to i32
  %k.wide = load <4 x i32>, ptr %5, align 4
  %j = sext i32 %10 to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %j1 = sext i32 %12 to i64
  %r1 = getelementptr inbounds i32, ptr %b, i64 %j1
  %j2 = sext i32 %18 to i64
  %r2 = getelementptr inbounds i32, ptr %b, i64 %j2
  %j3 = sext i32 %20 to i64
  %r3 = getelementptr inbounds i32, ptr %b, i64 %j3
  %x = load i32, ptr %r
  %x1 = load i32, ptr %r1
  %x2 = load i32, ptr %r2
  %x3 = load i32, ptr %r3
  %21 = insertelement <4 x i32> poison, i32 %x, i64 0
  %22 = insertelement <4 x i32> %21, i32 %x1, i64 1
  %23 = insertelement <4 x i32> %22, i32 %x2, i64 2
  %24 = insertelement <4 x i32> %23, i32 %x3, i64 3
  %y.wide = mul <4 x i32> %24, %24
  %25 = getelementptr i8, ptr %a, i64 %4
  store <4 x i32> %y.wide, ptr %25, align 4
  %26 = add nuw i64 %index, 4
  %27 = icmp eq i64 %26, %3
  br i1 %27, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %28 = icmp eq i64 %0, %3
  br i1 %28, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %j4 = sext i32 %k to i64
  %r4 = getelementptr inbounds i32, ptr %b, i64 %j4
  %x4 = load i32, ptr %r4
  %y = mul i32 %x4, %x4
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_scatter(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #2 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  %4 = insertelement <4 x ptr> poison, ptr %b, i64 0
  %5 = shufflevector <4 x ptr> %4, <4 x ptr> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %c, i64 %6
  %k.wide = load <4 x i32>, ptr %7, align 4
  %l.wide = and <4 x i32> %k.wide, splat (i32 15)
  %j.wide = zext <4 x i32> %l.wide to <4 x i64>
  %r.wide = getelementptr inbounds i32, <4 x ptr> %5, <4 x i64> %j.wide
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %k.wide, <4 x ptr> align 4 %r.wide, <4 x i1> splat (i1 true))
  %8 = add nuw i64 %index, 4
  %9 = icmp eq i64 %8, %3
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %10 = icmp eq i64 %0, %3
  br i1 %10, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  store i32 %k, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_no_scatter(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %21, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %c, i64 %4
  %6 = load <2 x i32>, ptr %5, align 4
  %7 = freeze <2 x i32> %6
  %8 = bitcast <2 x i32> %7 to i64
  %9 = lshr i64 %8, 0
  %10 = trunc i64 %9 to i32
  %11 = lshr i64 %8, 32
  %12 = trunc i64 %11 to i32
  %13 = getelementptr i8, ptr %5, i64 8
  %14 = load <2 x i32>, ptr %13, align 4
  %15 = freeze <2 x i32> %14
  %16 = bitcast <2 x i32> %15 to i64
  %17 = lshr i64 %16, 0
  %18 = trunc i64 %17 to i32
  %19 = lshr i64 %16, 32
  %20 = trunc i64 %19 to i32
  %k.wide = load <4 x i32>, ptr %5, align 4
  %l = and i32 %10, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %l1 = and i32 %12, 15
  %j1 = zext i32 %l1 to i64
  %r1 = getelementptr inbounds i32, ptr %b, i64 %j1
  %l2 = and i32 %18, 15
  %j2 = zext i32 %l2 to i64
  %r2 = getelementptr inbounds i32, ptr %b, i64 %j2
  %l3 = and i32 %20, 15
  %j3 = zext i32 %l3 to i64
  %r3 = getelementptr inbounds i32, ptr %b, i64 %j3
  store i32 %10, ptr %r
  store i32 %12, ptr %r1
  store i32 %18, ptr %r2
  store i32 %20, ptr %r3
  %21 = add nuw i64 %index, 4
  %22 = icmp eq i64 %21, %3
  br i1 %22, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %23 = icmp eq i64 %0, %3
  br i1 %23, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l4 = and i32 %k, 15
  %j4 = zext i32 %l4 to i64
  %r4 = getelementptr inbounds i32, ptr %b, i64 %j4
  store i32 %k, ptr %r4
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_masked(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #2 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  %4 = insertelement <4 x ptr> poison, ptr %b, i64 0
  %5 = shufflevector <4 x ptr> %4, <4 x ptr> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %c, i64 %6
  %k.wide = load <4 x i32>, ptr %7, align 4
  %l.wide = and <4 x i32> %k.wide, splat (i32 15)
  %j.wide = zext <4 x i32> %l.wide to <4 x i64>
  %r.wide = getelementptr inbounds i32, <4 x ptr> %5, <4 x i64> %j.wide
  %neg.wide = icmp slt <4 x i32> %k.wide, zeroinitializer
  %x.wide = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %r.wide, <4 x i1> %neg.wide, <4 x i32> poison)
  %y.wide = mul <4 x i32> %x.wide, %x.wide
  %8 = getelementptr i8, ptr %a, i64 %6
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %y.wide, ptr align 4 %8, <4 x i1> %neg.wide)
  %9 = add nuw i64 %index, 4
  %10 = icmp eq i64 %9, %3
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %c, i64 %p.i
  %k = load i32, ptr %p
  %l = and i32 %k, 15
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %neg = icmp slt i32 %k, 0
  br i1 %neg, label %then, label %latch

then:                                             ; preds = %loop
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !11

exit:                                             ; preds = %middle.block, %latch
  ret void
}

define void @change_stride(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #2 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %4 = mul i64 %index, 36
  %5 = getelementptr i8, ptr %b, i64 %4
  %6 = getelementptr i8, ptr %5, <4 x i64> <i64 0, i64 36, i64 72, i64 108>
  %x.wide = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %6, <4 x i1> splat (i1 true), <4 x i32> poison)
  %y.wide = mul <4 x i32> %x.wide, %x.wide
  %7 = mul i64 %index, 4
  %8 = getelementptr i8, ptr %a, i64 %7
  store <4 x i32> %y.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 4
  %10 = icmp eq i64 %9, %3
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !12

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %3
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %j = mul i64 %i, 9
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  %x = load i32, ptr %r
  %y = mul i32 %x, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_scatter_downwards(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #2 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = shl i64 %n, 2
  %3 = getelementptr i8, ptr %c, i64 %2
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %0, 4
  %5 = sub i64 %0, %4
  %6 = insertelement <4 x ptr> poison, ptr %b, i64 0
  %7 = shufflevector <4 x ptr> %6, <4 x ptr> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %8 = mul i64 %index, -4
  %9 = getelementptr i8, ptr %3, i64 %8
  %10 = getelementptr i8, ptr %9, i64 -12
  %k.wide = load <4 x i32>, ptr %10, align 4
  %11 = shufflevector <4 x i32> %k.wide, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %l.wide = and <4 x i32> %11, splat (i32 1)
  %j.wide = zext <4 x i32> %l.wide to <4 x i64>
  %r.wide = getelementptr inbounds i32, <4 x ptr> %7, <4 x i64> %j.wide
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %11, <4 x ptr> align 4 %r.wide, <4 x i1> splat (i1 true))
  %12 = add nuw i64 %index, 4
  %13 = icmp eq i64 %12, %5
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !14

middle.block:                                     ; preds = %vector.body
  %14 = icmp eq i64 %0, %5
  br i1 %14, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %5, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %d = sub i64 %n, %i
  %p = getelementptr inbounds i32, ptr %c, i64 %d
  %k = load i32, ptr %p
  %l = and i32 %k, 1
  %j = zext i32 %l to i64
  %r = getelementptr inbounds i32, ptr %b, i64 %j
  store i32 %k, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !15

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr>, <4 x i1>, <4 x i32>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.masked.scatter.v4i32.v4p0(<4 x i32>, <4 x ptr>, <4 x i1>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr captures(none), <4 x i1>) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #6

attributes #0 = { "target-cpu"="skylake" }
attributes #1 = { "target-cpu"="x86-64-v3" }
attributes #2 = { "target-cpu"="x86-64-v4" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(write) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
; @change_gather, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_no_gather, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_scatter, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_no_scatter, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_masked, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_stride, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_scatter_downwards, loop %loop: loop-vectorize: vectorised with 4 lanes
