target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_overlapping(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %entry1, label %scalar.ph1

entry1:                                           ; preds = %entry
  %2 = icmp uge i64 %0, 8
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %3 = urem i64 %0, 8
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %k.wide = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %13, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %b, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <4 x i32>, ptr %7, align 4
  %8 = add <4 x i32> %k.wide, splat (i32 4)
  %y.wide = add <4 x i32> %x.wide, %k.wide
  %y.wide1 = add <4 x i32> %x.wide1, %8
  %9 = getelementptr i8, ptr %a, i64 %5
  store <4 x i32> %y.wide, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  store <4 x i32> %y.wide1, ptr %10, align 4
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, %4
  %13 = add <4 x i32> %8, splat (i32 4)
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %14 = icmp eq i64 %0, %4
  br i1 %14, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %15 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  br label %vector.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %16 = sub i64 %0, 4
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %17 = phi i64 [ %15, %vector.ph1 ], [ %26, %vector.body1 ]
  %index1 = call i64 @llvm.umin.i64(i64 %17, i64 %16)
  %18 = icmp uge i64 %17, %16
  %19 = mul i64 %index1, 4
  %20 = getelementptr i8, ptr %b, i64 %19
  %x.wide2 = load <4 x i32>, ptr %20, align 4
  %21 = trunc i64 %index1 to i32
  %22 = insertelement <4 x i32> poison, i32 %21, i64 0
  %23 = shufflevector <4 x i32> %22, <4 x i32> poison, <4 x i32> zeroinitializer
  %24 = add <4 x i32> %23, <i32 0, i32 1, i32 2, i32 3>
  %y.wide2 = add <4 x i32> %x.wide2, %24
  %25 = getelementptr i8, ptr %a, i64 %19
  store <4 x i32> %y.wide2, ptr %25, align 4
  %26 = add i64 %17, 4
  br i1 %18, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %27 = icmp eq i64 %0, %0
  br label %exit

scalar.ph1:                                       ; preds = %entry
  %i.resume1 = phi i64 [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %p
  %k = trunc i64 %i to i32
  %y = add i32 %x, %k
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !4

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  ret void
}

define void @change_update_does_not_overlap(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %entry1, label %scalar.ph1

entry1:                                           ; preds = %entry
  %2 = icmp uge i64 %0, 8
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %3 = urem i64 %0, 8
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <4 x i32>, ptr %7, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  %y.wide1 = add <4 x i32> %x.wide1, splat (i32 3)
  store <4 x i32> %y.wide, ptr %6, align 4
  %8 = getelementptr i8, ptr %6, i64 16
  store <4 x i32> %y.wide1, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %4
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %4
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %12 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %13 = sub i64 %0, %12
  %14 = icmp uge i64 %13, 4
  br i1 %14, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %15 = urem i64 %0, 4
  %16 = sub i64 %0, %15
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %12, %vector.ph1 ], [ %19, %vector.body1 ]
  %17 = mul i64 %index1, 4
  %18 = getelementptr i8, ptr %a, i64 %17
  %x.wide2 = load <4 x i32>, ptr %18, align 4
  %y.wide2 = add <4 x i32> %x.wide2, splat (i32 3)
  store <4 x i32> %y.wide2, ptr %18, align 4
  %19 = add nuw i64 %index1, 4
  %20 = icmp eq i64 %19, %16
  br i1 %20, label %middle.block1, label %vector.body1, !llvm.loop !6

middle.block1:                                    ; preds = %vector.body1
  %21 = icmp eq i64 %0, %16
  br i1 %21, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %16, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 3
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  ret void
}

define void @change_in_place_does_not_overlap(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = ptrtoint ptr %a to i64
  %1 = ptrtoint ptr %b to i64
  %2 = sub i64 %0, %1
  %3 = add i64 %2, -1
  %4 = icmp uge i64 %3, 31
  %5 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %6 = icmp uge i64 %5, 4
  %7 = select i1 %6, i1 %4, i1 false
  br i1 %7, label %entry1, label %scalar.ph1

entry1:                                           ; preds = %entry
  %8 = icmp uge i64 %5, 8
  br i1 %8, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %9 = urem i64 %5, 8
  %10 = sub i64 %5, %9
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %k.wide = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %19, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %17, %vector.body ]
  %11 = mul i64 %index, 4
  %12 = getelementptr i8, ptr %b, i64 %11
  %x.wide = load <4 x i32>, ptr %12, align 4
  %13 = getelementptr i8, ptr %12, i64 16
  %x.wide1 = load <4 x i32>, ptr %13, align 4
  %14 = add <4 x i32> %k.wide, splat (i32 4)
  %y.wide = add <4 x i32> %x.wide, %k.wide
  %y.wide1 = add <4 x i32> %x.wide1, %14
  %15 = getelementptr i8, ptr %a, i64 %11
  store <4 x i32> %y.wide, ptr %15, align 4
  %16 = getelementptr i8, ptr %15, i64 16
  store <4 x i32> %y.wide1, ptr %16, align 4
  %17 = add nuw i64 %index, 8
  %18 = icmp eq i64 %17, %10
  %19 = add <4 x i32> %14, splat (i32 4)
  br i1 %18, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %20 = icmp eq i64 %5, %10
  br i1 %20, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %21 = phi i64 [ 0, %entry1 ], [ %10, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %10, %middle.block ]
  %22 = sub i64 %5, %21
  %23 = icmp uge i64 %22, 4
  br i1 %23, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %24 = urem i64 %5, 4
  %25 = sub i64 %5, %24
  %26 = trunc i64 %21 to i32
  %27 = insertelement <4 x i32> poison, i32 %26, i64 0
  %28 = shufflevector <4 x i32> %27, <4 x i32> poison, <4 x i32> zeroinitializer
  %29 = add <4 x i32> %28, <i32 0, i32 1, i32 2, i32 3>
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %k.wide1 = phi <4 x i32> [ %29, %vector.ph1 ], [ %35, %vector.body1 ]
  %index1 = phi i64 [ %21, %vector.ph1 ], [ %33, %vector.body1 ]
  %30 = mul i64 %index1, 4
  %31 = getelementptr i8, ptr %b, i64 %30
  %x.wide2 = load <4 x i32>, ptr %31, align 4
  %y.wide2 = add <4 x i32> %x.wide2, %k.wide1
  %32 = getelementptr i8, ptr %a, i64 %30
  store <4 x i32> %y.wide2, ptr %32, align 4
  %33 = add nuw i64 %index1, 4
  %34 = icmp eq i64 %33, %25
  %35 = add <4 x i32> %k.wide1, splat (i32 4)
  br i1 %34, label %middle.block1, label %vector.body1, !llvm.loop !9

middle.block1:                                    ; preds = %vector.body1
  %36 = icmp eq i64 %5, %25
  br i1 %36, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %25, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %p
  %k = trunc i64 %i to i32
  %y = add i32 %x, %k
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !10

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  ret void
}

define i32 @change_sum_does_not_overlap(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %entry1, label %scalar.ph1

entry1:                                           ; preds = %entry
  %2 = icmp uge i64 %0, 8
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %3 = urem i64 %0, 8
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %s.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %t.wide1, %vector.body ]
  %s.wide1 = phi <4 x i32> [ <i32 7, i32 0, i32 0, i32 0>, %vector.ph ], [ %t.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <4 x i32>, ptr %7, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  %y.wide1 = add <4 x i32> %x.wide1, splat (i32 3)
  %t.wide = add <4 x i32> %s.wide1, %y.wide
  %t.wide1 = add <4 x i32> %s.wide, %y.wide1
  %8 = add nuw i64 %index, 8
  %9 = icmp eq i64 %8, %4
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !11

middle.block:                                     ; preds = %vector.body
  %t.wide.lcssa = phi <4 x i32> [ %t.wide1, %vector.body ]
  %t.wide.lcssa1 = phi <4 x i32> [ %t.wide, %vector.body ]
  %10 = add <4 x i32> %t.wide.lcssa1, %t.wide.lcssa
  %11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %10)
  %12 = icmp eq i64 %0, %4
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %13 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %s.resume = phi i32 [ 7, %entry1 ], [ %11, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %14 = sub i64 %0, %13
  %15 = icmp uge i64 %14, 4
  br i1 %15, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %16 = urem i64 %0, 4
  %17 = sub i64 %0, %16
  %18 = insertelement <4 x i32> zeroinitializer, i32 %s.resume, i64 0
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %s.wide2 = phi <4 x i32> [ %18, %vector.ph1 ], [ %t.wide2, %vector.body1 ]
  %index1 = phi i64 [ %13, %vector.ph1 ], [ %21, %vector.body1 ]
  %19 = mul i64 %index1, 4
  %20 = getelementptr i8, ptr %a, i64 %19
  %x.wide2 = load <4 x i32>, ptr %20, align 4
  %y.wide2 = add <4 x i32> %x.wide2, splat (i32 3)
  %t.wide2 = add <4 x i32> %s.wide2, %y.wide2
  %21 = add nuw i64 %index1, 4
  %22 = icmp eq i64 %21, %17
  br i1 %22, label %middle.block1, label %vector.body1, !llvm.loop !12

middle.block1:                                    ; preds = %vector.body1
  %t.wide.lcssa2 = phi <4 x i32> [ %t.wide2, %vector.body1 ]
  %23 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %t.wide.lcssa2)
  %24 = icmp eq i64 %0, %17
  br i1 %24, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %s.resume1 = phi i32 [ %s.resume, %scalar.ph ], [ %23, %middle.block1 ], [ 7, %entry ]
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %17, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %s = phi i32 [ %s.resume1, %scalar.ph1 ], [ %t, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 3
  %t = add i32 %s, %y
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  %t.lcssa = phi i32 [ %t, %loop ], [ %11, %middle.block ], [ %23, %middle.block1 ]
  ret i32 %t.lcssa
}

define void @change_bytes(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %entry1, label %scalar.ph2

entry1:                                           ; preds = %entry
  %2 = icmp uge i64 %0, 32
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %3 = urem i64 %0, 32
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %5 = mul i64 %index, 1
  %6 = getelementptr i8, ptr %a, i64 %5
  %x.wide = load <16 x i8>, ptr %6, align 1
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <16 x i8>, ptr %7, align 1
  %y.wide = add <16 x i8> %x.wide, splat (i8 3)
  %y.wide1 = add <16 x i8> %x.wide1, splat (i8 3)
  store <16 x i8> %y.wide, ptr %6, align 1
  %8 = getelementptr i8, ptr %6, i64 16
  store <16 x i8> %y.wide1, ptr %8, align 1
  %9 = add nuw i64 %index, 32
  %10 = icmp eq i64 %9, %4
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !14

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %4
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %12 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %13 = sub i64 %0, %12
  %14 = icmp uge i64 %13, 8
  br i1 %14, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %15 = urem i64 %0, 8
  %16 = sub i64 %0, %15
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %12, %vector.ph1 ], [ %19, %vector.body1 ]
  %17 = mul i64 %index1, 1
  %18 = getelementptr i8, ptr %a, i64 %17
  %x.wide2 = load <8 x i8>, ptr %18, align 1
  %y.wide2 = add <8 x i8> %x.wide2, splat (i8 3)
  store <8 x i8> %y.wide2, ptr %18, align 1
  %19 = add nuw i64 %index1, 8
  %20 = icmp eq i64 %19, %16
  br i1 %20, label %middle.block1, label %vector.body1, !llvm.loop !15

middle.block1:                                    ; preds = %vector.body1
  %21 = icmp eq i64 %0, %16
  br i1 %21, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %middle.block1, %scalar.ph
  %22 = phi i64 [ %12, %scalar.ph ], [ %16, %middle.block1 ]
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %16, %middle.block1 ]
  %23 = sub i64 %0, %22
  %24 = icmp uge i64 %23, 4
  br i1 %24, label %vector.ph2, label %scalar.ph2

vector.ph2:                                       ; preds = %scalar.ph1
  %25 = urem i64 %0, 4
  %26 = sub i64 %0, %25
  br label %vector.body2

vector.body2:                                     ; preds = %vector.body2, %vector.ph2
  %index2 = phi i64 [ %22, %vector.ph2 ], [ %29, %vector.body2 ]
  %27 = mul i64 %index2, 1
  %28 = getelementptr i8, ptr %a, i64 %27
  %x.wide3 = load <4 x i8>, ptr %28, align 1
  %y.wide3 = add <4 x i8> %x.wide3, splat (i8 3)
  store <4 x i8> %y.wide3, ptr %28, align 1
  %29 = add nuw i64 %index2, 4
  %30 = icmp eq i64 %29, %26
  br i1 %30, label %middle.block2, label %vector.body2, !llvm.loop !16

middle.block2:                                    ; preds = %vector.body2
  %31 = icmp eq i64 %0, %26
  br i1 %31, label %exit, label %scalar.ph2

scalar.ph2:                                       ; preds = %entry, %middle.block2, %scalar.ph1
  %i.resume2 = phi i64 [ %i.resume1, %scalar.ph1 ], [ %26, %middle.block2 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph2, %loop
  %i = phi i64 [ %i.resume2, %scalar.ph2 ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  %x = load i8, ptr %p
  %y = add i8 %x, 3
  store i8 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !17

exit:                                             ; preds = %middle.block2, %middle.block1, %middle.block, %loop
  ret void
}

define void @change_no_epilogue(ptr noalias %a, ptr noalias %b) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %4, %vector.body ]
  %0 = mul i64 %index, 4
  %1 = getelementptr i8, ptr %a, i64 %0
  %x.wide = load <4 x i32>, ptr %1, align 4
  %2 = getelementptr i8, ptr %1, i64 16
  %x.wide1 = load <4 x i32>, ptr %2, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  %y.wide1 = add <4 x i32> %x.wide1, splat (i32 3)
  store <4 x i32> %y.wide, ptr %1, align 4
  %3 = getelementptr i8, ptr %1, i64 16
  store <4 x i32> %y.wide1, ptr %3, align 4
  %4 = add nuw i64 %index, 8
  %5 = icmp eq i64 %4, 64
  br i1 %5, label %middle.block, label %vector.body, !llvm.loop !18

middle.block:                                     ; preds = %vector.body
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %i.resume = phi i64 [ 64, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 3
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 65
  br i1 %more, label %loop, label %exit, !llvm.loop !19

exit:                                             ; preds = %loop
  ret void
}

define void @change_float_counter(ptr %a, float %start, float %step, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 2
  %2 = freeze float %step
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %0, 2
  %4 = sub i64 %0, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %20, %vector.body ]
  %5 = add i64 %index, 0
  %6 = uitofp i64 %5 to float
  %7 = fmul reassoc float %6, %2
  %8 = fadd reassoc float %start, %7
  %9 = icmp eq i64 %5, 0
  %10 = select i1 %9, float %start, float %8
  %11 = mul i64 %index, 36
  %12 = getelementptr i8, ptr %a, i64 %11
  store float %10, ptr %12
  %13 = add i64 %index, 1
  %14 = uitofp i64 %13 to float
  %15 = fmul reassoc float %14, %2
  %16 = fadd reassoc float %start, %15
  %17 = icmp eq i64 %13, 0
  %18 = select i1 %17, float %start, float %16
  %19 = getelementptr i8, ptr %12, i64 36
  store float %18, ptr %19
  %20 = add nuw i64 %index, 2
  %21 = icmp eq i64 %20, %4
  br i1 %21, label %middle.block, label %vector.body, !llvm.loop !20

middle.block:                                     ; preds = %vector.body
  %22 = uitofp i64 %4 to float
  %23 = fmul reassoc float %22, %2
  %24 = fadd reassoc float %start, %23
  %25 = icmp eq i64 %4, 0
  %26 = select i1 %25, float %start, float %24
  %27 = icmp eq i64 %0, %4
  br i1 %27, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %x.resume = phi float [ %start, %entry ], [ %26, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %4, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %x = phi float [ %x.resume, %scalar.ph ], [ %y, %loop ]
  %j = mul i64 %i, 9
  %p = getelementptr inbounds float, ptr %a, i64 %j
  store float %x, ptr %p
  %y = fadd reassoc float %x, %step
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !21

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define i32 @change_no_access_is_not_masked(i32 %k, i8 %count) {
entry:
  %n = zext i8 %count to i32
  %0 = zext i8 %count to i64
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp uge i64 %1, 4
  br i1 %2, label %entry1, label %scalar.ph1

entry1:                                           ; preds = %entry
  %3 = icmp uge i64 %1, 8
  br i1 %3, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %4 = urem i64 %1, 8
  %5 = sub i64 %1, %4
  %6 = insertelement <4 x i32> poison, i32 %k, i64 0
  %7 = shufflevector <4 x i32> %6, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %11, %vector.body ]
  %s.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %t.wide1, %vector.body ]
  %s.wide1 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %t.wide, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %8 = add <4 x i32> %i.wide, splat (i32 4)
  %x.wide = xor <4 x i32> %i.wide, %7
  %x.wide1 = xor <4 x i32> %8, %7
  %t.wide = add <4 x i32> %s.wide1, %x.wide
  %t.wide1 = add <4 x i32> %s.wide, %x.wide1
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %5
  %11 = add <4 x i32> %8, splat (i32 4)
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !22

middle.block:                                     ; preds = %vector.body
  %t.wide.lcssa = phi <4 x i32> [ %t.wide1, %vector.body ]
  %t.wide.lcssa1 = phi <4 x i32> [ %t.wide, %vector.body ]
  %12 = add <4 x i32> %t.wide.lcssa1, %t.wide.lcssa
  %13 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %12)
  %14 = trunc i64 %5 to i32
  %15 = icmp eq i64 %1, %5
  br i1 %15, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %16 = phi i64 [ 0, %entry1 ], [ %5, %middle.block ]
  %s.resume = phi i32 [ 0, %entry1 ], [ %13, %middle.block ]
  %i.resume = phi i32 [ 0, %entry1 ], [ %14, %middle.block ]
  %17 = sub i64 %1, %16
  %18 = icmp uge i64 %17, 4
  br i1 %18, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %19 = urem i64 %1, 4
  %20 = sub i64 %1, %19
  %21 = insertelement <4 x i32> zeroinitializer, i32 %s.resume, i64 0
  %22 = trunc i64 %16 to i32
  %23 = insertelement <4 x i32> poison, i32 %22, i64 0
  %24 = shufflevector <4 x i32> %23, <4 x i32> poison, <4 x i32> zeroinitializer
  %25 = add <4 x i32> %24, <i32 0, i32 1, i32 2, i32 3>
  %26 = insertelement <4 x i32> poison, i32 %k, i64 0
  %27 = shufflevector <4 x i32> %26, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %i.wide1 = phi <4 x i32> [ %25, %vector.ph1 ], [ %30, %vector.body1 ]
  %s.wide2 = phi <4 x i32> [ %21, %vector.ph1 ], [ %t.wide2, %vector.body1 ]
  %index1 = phi i64 [ %16, %vector.ph1 ], [ %28, %vector.body1 ]
  %x.wide2 = xor <4 x i32> %i.wide1, %27
  %t.wide2 = add <4 x i32> %s.wide2, %x.wide2
  %28 = add nuw i64 %index1, 4
  %29 = icmp eq i64 %28, %20
  %30 = add <4 x i32> %i.wide1, splat (i32 4)
  br i1 %29, label %middle.block1, label %vector.body1, !llvm.loop !23

middle.block1:                                    ; preds = %vector.body1
  %t.wide.lcssa2 = phi <4 x i32> [ %t.wide2, %vector.body1 ]
  %31 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %t.wide.lcssa2)
  %32 = trunc i64 %20 to i32
  %33 = icmp eq i64 %1, %20
  br i1 %33, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %s.resume1 = phi i32 [ %s.resume, %scalar.ph ], [ %31, %middle.block1 ], [ 0, %entry ]
  %i.resume1 = phi i32 [ %i.resume, %scalar.ph ], [ %32, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i32 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %s = phi i32 [ %s.resume1, %scalar.ph1 ], [ %t, %loop ]
  %x = xor i32 %i, %k
  %t = add i32 %s, %x
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !24

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  %t.lcssa = phi i32 [ %t, %loop ], [ %13, %middle.block ], [ %31, %middle.block1 ]
  ret i32 %t.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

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
!14 = distinct !{!14, !1, !2}
!15 = distinct !{!15, !1, !2}
!16 = distinct !{!16, !1, !2}
!17 = distinct !{!17, !1, !2}
!18 = distinct !{!18, !1, !2}
!19 = distinct !{!19, !1, !2}
!20 = distinct !{!20, !1, !2}
!21 = distinct !{!21, !1, !2}
!22 = distinct !{!22, !1, !2}
!23 = distinct !{!23, !1, !2}
!24 = distinct !{!24, !1, !2}
; @change_overlapping, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, then 4 lanes, of which the last overlap
; @change_update_does_not_overlap, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, then 4 lanes
; @change_in_place_does_not_overlap, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, then 4 lanes, behind a run-time check for overlap
; @change_sum_does_not_overlap, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, then 4 lanes
; @change_bytes, loop %loop: loop-vectorize: vectorised with 16 lanes, interleaved 2 times, then 8 lanes, then 4 lanes
; @change_no_epilogue, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times
; @change_float_counter, loop %loop: loop-vectorize: vectorised with 2 lanes
; @change_no_access_is_not_masked, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, then 4 lanes
