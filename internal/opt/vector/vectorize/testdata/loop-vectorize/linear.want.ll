target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@nan_first = constant [16 x float] [float 0x7FF8000000000000, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00]

define i32 @change_hash(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ %5, %vector.ph ], [ %18, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %16, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = load <4 x i32>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x i32>, ptr %10, align 4
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, %3
  %13 = add <4 x i32> zeroinitializer, %x.wide
  %14 = add <4 x i32> zeroinitializer, %x.wide1
  %15 = mul <4 x i32> %7, splat (i32 -1807454463)
  %16 = add <4 x i32> %15, %13
  %17 = mul <4 x i32> %6, splat (i32 -1807454463)
  %18 = add <4 x i32> %17, %14
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %19 = phi <4 x i32> [ %18, %vector.body ]
  %20 = phi <4 x i32> [ %16, %vector.body ]
  %21 = mul <4 x i32> %20, splat (i32 923521)
  %22 = add <4 x i32> %21, %19
  %23 = mul <4 x i32> %22, <i32 29791, i32 961, i32 31, i32 1>
  %24 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %23)
  %25 = icmp eq i64 %0, %3
  br i1 %25, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %24, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %shifted = shl nsw i32 %h, 5
  %scaled = sub nsw i32 %shifted, %h
  %r = add nsw i32 %scaled, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %24, %middle.block ]
  ret i32 %result
}

define i32 @change_invariant_factor(ptr %a, i64 %n, i32 %start, i32 %k) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  %6 = insertelement <4 x i32> poison, i32 %k, i64 0
  %7 = shufflevector <4 x i32> %6, <4 x i32> poison, <4 x i32> zeroinitializer
  %8 = freeze i32 %k
  %9 = mul i32 %8, 1
  %10 = mul i32 %9, %9
  %11 = mul i32 %10, %10
  %12 = mul i32 %11, %11
  %13 = insertelement <4 x i32> poison, i32 %12, i64 0
  %14 = shufflevector <4 x i32> %13, <4 x i32> poison, <4 x i32> zeroinitializer
  %15 = insertelement <4 x i32> poison, i32 %12, i64 0
  %16 = shufflevector <4 x i32> %15, <4 x i32> poison, <4 x i32> zeroinitializer
  %17 = insertelement <4 x i32> poison, i32 %11, i64 0
  %18 = shufflevector <4 x i32> %17, <4 x i32> poison, <4 x i32> zeroinitializer
  %19 = mul i32 %9, %10
  %20 = insertelement <4 x i32> poison, i32 %19, i64 0
  %21 = shufflevector <4 x i32> %20, <4 x i32> poison, <4 x i32> zeroinitializer
  %22 = insertelement <4 x i32> %21, i32 %10, i64 1
  %23 = insertelement <4 x i32> %22, i32 %9, i64 2
  %24 = insertelement <4 x i32> %23, i32 1, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %25 = phi <4 x i32> [ %5, %vector.ph ], [ %39, %vector.body ]
  %26 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %37, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %30, %vector.body ]
  %27 = mul i64 %index, 4
  %28 = getelementptr i8, ptr %a, i64 %27
  %x.wide = load <4 x i32>, ptr %28, align 4
  %29 = getelementptr i8, ptr %28, i64 16
  %x.wide1 = load <4 x i32>, ptr %29, align 4
  %30 = add nuw i64 %index, 8
  %31 = icmp eq i64 %30, %3
  %32 = add <4 x i32> zeroinitializer, %x.wide
  %33 = add <4 x i32> zeroinitializer, %x.wide1
  %34 = mul <4 x i32> %32, %7
  %35 = mul <4 x i32> %33, %7
  %36 = mul <4 x i32> %26, %14
  %37 = add <4 x i32> %36, %34
  %38 = mul <4 x i32> %25, %16
  %39 = add <4 x i32> %38, %35
  br i1 %31, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %40 = phi <4 x i32> [ %39, %vector.body ]
  %41 = phi <4 x i32> [ %37, %vector.body ]
  %42 = mul <4 x i32> %41, %18
  %43 = add <4 x i32> %42, %40
  %44 = mul <4 x i32> %43, %24
  %45 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %44)
  %46 = icmp eq i64 %0, %3
  br i1 %46, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %45, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %h, %x
  %r = mul i32 %sum, %k
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %45, %middle.block ]
  ret i32 %result
}

define i32 @change_alternating(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ %5, %vector.ph ], [ %18, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %16, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = load <4 x i32>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x i32>, ptr %10, align 4
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, %3
  %13 = sub <4 x i32> %x.wide, zeroinitializer
  %14 = sub <4 x i32> %x.wide1, zeroinitializer
  %15 = mul <4 x i32> %7, splat (i32 1)
  %16 = add <4 x i32> %15, %13
  %17 = mul <4 x i32> %6, splat (i32 1)
  %18 = add <4 x i32> %17, %14
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %19 = phi <4 x i32> [ %18, %vector.body ]
  %20 = phi <4 x i32> [ %16, %vector.body ]
  %21 = mul <4 x i32> %20, splat (i32 1)
  %22 = add <4 x i32> %21, %19
  %23 = mul <4 x i32> %22, <i32 -1, i32 1, i32 -1, i32 1>
  %24 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %23)
  %25 = icmp eq i64 %0, %3
  br i1 %25, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %24, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = sub i32 %x, %h
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %24, %middle.block ]
  ret i32 %result
}

define i32 @change_rotation(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ %5, %vector.ph ], [ %18, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %16, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = load <4 x i32>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x i32>, ptr %10, align 4
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, %3
  %13 = xor <4 x i32> zeroinitializer, %x.wide
  %14 = xor <4 x i32> zeroinitializer, %x.wide1
  %15 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i32> splat (i32 8))
  %16 = xor <4 x i32> %15, %13
  %17 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %6, <4 x i32> %6, <4 x i32> splat (i32 8))
  %18 = xor <4 x i32> %17, %14
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %19 = phi <4 x i32> [ %18, %vector.body ]
  %20 = phi <4 x i32> [ %16, %vector.body ]
  %21 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %20, <4 x i32> %20, <4 x i32> splat (i32 20))
  %22 = xor <4 x i32> %21, %19
  %23 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %22, <4 x i32> %22, <4 x i32> <i32 15, i32 10, i32 5, i32 0>)
  %24 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %23)
  %25 = icmp eq i64 %0, %3
  br i1 %25, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %24, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %turned = call i32 @llvm.fshl.i32(i32 %h, i32 %h, i32 5)
  %r = xor i32 %turned, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %24, %middle.block ]
  ret i32 %result
}

define i32 @change_disjoint_bits(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ %5, %vector.ph ], [ %18, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %16, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = load <4 x i32>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x i32>, ptr %10, align 4
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, %3
  %bit.wide = and <4 x i32> %x.wide, splat (i32 1)
  %bit.wide1 = and <4 x i32> %x.wide1, splat (i32 1)
  %13 = add <4 x i32> splat (i32 2), %bit.wide
  %14 = add <4 x i32> splat (i32 2), %bit.wide1
  %15 = mul <4 x i32> %7, splat (i32 1679616)
  %16 = add <4 x i32> %15, %13
  %17 = mul <4 x i32> %6, splat (i32 1679616)
  %18 = add <4 x i32> %17, %14
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %vector.body
  %19 = phi <4 x i32> [ %18, %vector.body ]
  %20 = phi <4 x i32> [ %16, %vector.body ]
  %21 = mul <4 x i32> %20, splat (i32 1296)
  %22 = add <4 x i32> %21, %19
  %23 = mul <4 x i32> %22, <i32 216, i32 36, i32 6, i32 1>
  %24 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %23)
  %25 = icmp eq i64 %0, %3
  br i1 %25, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %24, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %tripled = mul i32 %h, 6
  %bit = and i32 %x, 1
  %sum = add i32 %tripled, 2
  %r = or disjoint i32 %sum, %bit
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !11

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %24, %middle.block ]
  ret i32 %result
}

define i32 @change_exclusive_total(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  %6 = insertelement <4 x i32> poison, i32 %start, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %7 = phi <4 x i32> [ %6, %vector.ph ], [ %27, %vector.body ]
  %8 = phi <4 x i32> [ %5, %vector.ph ], [ %27, %vector.body ]
  %9 = phi <4 x i32> [ %5, %vector.ph ], [ %24, %vector.body ]
  %10 = phi <4 x i32> [ %5, %vector.ph ], [ %17, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %32, %vector.body ]
  %11 = mul i64 %index, 4
  %12 = getelementptr i8, ptr %a, i64 %11
  %x.wide = load <4 x i32>, ptr %12, align 4
  %13 = getelementptr i8, ptr %12, i64 16
  %x.wide1 = load <4 x i32>, ptr %13, align 4
  %14 = add <4 x i32> zeroinitializer, %x.wide
  %15 = add <4 x i32> zeroinitializer, %x.wide1
  %16 = freeze <4 x i32> %14
  %17 = freeze <4 x i32> %15
  %18 = shufflevector <4 x i32> %10, <4 x i32> %16, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %19 = add <4 x i32> %18, %16
  %20 = shufflevector <4 x i32> %9, <4 x i32> %19, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %21 = add <4 x i32> %20, %19
  %22 = add <4 x i32> %8, %21
  %23 = shufflevector <4 x i32> %16, <4 x i32> %17, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %24 = add <4 x i32> %23, %17
  %25 = shufflevector <4 x i32> %19, <4 x i32> %24, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %26 = add <4 x i32> %25, %24
  %27 = add <4 x i32> %22, %26
  %28 = shufflevector <4 x i32> %7, <4 x i32> %22, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %29 = shufflevector <4 x i32> %22, <4 x i32> %27, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %30 = getelementptr i8, ptr %b, i64 %11
  store <4 x i32> %28, ptr %30, align 4
  %31 = getelementptr i8, ptr %30, i64 16
  store <4 x i32> %29, ptr %31, align 4
  %32 = add nuw i64 %index, 8
  %33 = icmp eq i64 %32, %3
  br i1 %33, label %middle.block, label %vector.body, !llvm.loop !12

middle.block:                                     ; preds = %vector.body
  %34 = phi <4 x i32> [ %27, %vector.body ]
  %35 = extractelement <4 x i32> %34, i64 3
  %36 = icmp eq i64 %0, %3
  br i1 %36, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %35, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add nsw i32 %h, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %h, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %35, %middle.block ]
  ret i32 %result
}

define i32 @change_running_maximum(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> splat (i32 -2147483648), i32 %4, i64 3
  %6 = insertelement <4 x i32> poison, i32 %start, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %7 = phi <4 x i32> [ %6, %vector.ph ], [ %27, %vector.body ]
  %8 = phi <4 x i32> [ %5, %vector.ph ], [ %27, %vector.body ]
  %9 = phi <4 x i32> [ %5, %vector.ph ], [ %24, %vector.body ]
  %10 = phi <4 x i32> [ %5, %vector.ph ], [ %17, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %32, %vector.body ]
  %11 = mul i64 %index, 4
  %12 = getelementptr i8, ptr %a, i64 %11
  %x.wide = load <4 x i32>, ptr %12, align 4
  %13 = getelementptr i8, ptr %12, i64 16
  %x.wide1 = load <4 x i32>, ptr %13, align 4
  %14 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> splat (i32 -2147483648), <4 x i32> %x.wide)
  %15 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> splat (i32 -2147483648), <4 x i32> %x.wide1)
  %16 = freeze <4 x i32> %14
  %17 = freeze <4 x i32> %15
  %18 = shufflevector <4 x i32> %10, <4 x i32> %16, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %19 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %18, <4 x i32> %16)
  %20 = shufflevector <4 x i32> %9, <4 x i32> %19, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %21 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %20, <4 x i32> %19)
  %22 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %8, <4 x i32> %21)
  %23 = shufflevector <4 x i32> %16, <4 x i32> %17, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %24 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %23, <4 x i32> %17)
  %25 = shufflevector <4 x i32> %19, <4 x i32> %24, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %26 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %25, <4 x i32> %24)
  %27 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %22, <4 x i32> %26)
  %28 = getelementptr i8, ptr %b, i64 %11
  store <4 x i32> %22, ptr %28, align 4
  %29 = getelementptr i8, ptr %28, i64 16
  store <4 x i32> %27, ptr %29, align 4
  %30 = shufflevector <4 x i32> %7, <4 x i32> %22, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %31 = shufflevector <4 x i32> %22, <4 x i32> %27, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %32 = add nuw i64 %index, 8
  %33 = icmp eq i64 %32, %3
  br i1 %33, label %middle.block, label %vector.body, !llvm.loop !14

middle.block:                                     ; preds = %vector.body
  %34 = phi <4 x i32> [ %27, %vector.body ]
  %35 = extractelement <4 x i32> %34, i64 3
  %36 = icmp eq i64 %0, %3
  br i1 %36, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %35, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = call i32 @llvm.smax.i32(i32 %h, i32 %x)
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !15

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %35, %middle.block ]
  ret i32 %result
}

define i32 @change_total_of_the_chosen(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  %6 = insertelement <4 x i32> poison, i32 %start, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %7 = phi <4 x i32> [ %6, %vector.ph ], [ %29, %vector.body ]
  %8 = phi <4 x i32> [ %5, %vector.ph ], [ %29, %vector.body ]
  %9 = phi <4 x i32> [ %5, %vector.ph ], [ %26, %vector.body ]
  %10 = phi <4 x i32> [ %5, %vector.ph ], [ %19, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %34, %vector.body ]
  %11 = mul i64 %index, 4
  %12 = getelementptr i8, ptr %a, i64 %11
  %x.wide = load <4 x i32>, ptr %12, align 4
  %13 = getelementptr i8, ptr %12, i64 16
  %x.wide1 = load <4 x i32>, ptr %13, align 4
  %14 = add <4 x i32> zeroinitializer, %x.wide
  %15 = add <4 x i32> zeroinitializer, %x.wide1
  %wanted.wide = icmp sgt <4 x i32> %x.wide, zeroinitializer
  %wanted.wide1 = icmp sgt <4 x i32> %x.wide1, zeroinitializer
  %16 = select <4 x i1> %wanted.wide, <4 x i32> %14, <4 x i32> zeroinitializer
  %17 = select <4 x i1> %wanted.wide1, <4 x i32> %15, <4 x i32> zeroinitializer
  %18 = freeze <4 x i32> %16
  %19 = freeze <4 x i32> %17
  %20 = shufflevector <4 x i32> %10, <4 x i32> %18, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %21 = add <4 x i32> %20, %18
  %22 = shufflevector <4 x i32> %9, <4 x i32> %21, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %23 = add <4 x i32> %22, %21
  %24 = add <4 x i32> %8, %23
  %25 = shufflevector <4 x i32> %18, <4 x i32> %19, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %26 = add <4 x i32> %25, %19
  %27 = shufflevector <4 x i32> %21, <4 x i32> %26, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %28 = add <4 x i32> %27, %26
  %29 = add <4 x i32> %24, %28
  %30 = getelementptr i8, ptr %b, i64 %11
  store <4 x i32> %24, ptr %30, align 4
  %31 = getelementptr i8, ptr %30, i64 16
  store <4 x i32> %29, ptr %31, align 4
  %32 = shufflevector <4 x i32> %7, <4 x i32> %24, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %33 = shufflevector <4 x i32> %24, <4 x i32> %29, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %34 = add nuw i64 %index, 8
  %35 = icmp eq i64 %34, %3
  br i1 %35, label %middle.block, label %vector.body, !llvm.loop !16

middle.block:                                     ; preds = %vector.body
  %36 = phi <4 x i32> [ %29, %vector.body ]
  %37 = extractelement <4 x i32> %36, i64 3
  %38 = icmp eq i64 %0, %3
  br i1 %38, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %37, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %wanted = icmp sgt i32 %x, 0
  %sum = add i32 %h, %x
  %r = select i1 %wanted, i32 %sum, i32 %h
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !17

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %37, %middle.block ]
  ret i32 %result
}

define i32 @change_generator(ptr %a, i64 %n, i32 %start, ptr noalias %b) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze <4 x i32> splat (i32 12345)
  %5 = freeze i32 %start
  %6 = insertelement <4 x i32> zeroinitializer, i32 %5, i64 3
  %7 = shufflevector <4 x i32> %6, <4 x i32> %4, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %8 = mul <4 x i32> %7, splat (i32 1103515245)
  %9 = add <4 x i32> %8, %4
  %10 = shufflevector <4 x i32> %6, <4 x i32> %9, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %11 = mul <4 x i32> %10, splat (i32 -1029531031)
  %12 = add <4 x i32> %11, %9
  %13 = mul <4 x i32> %6, splat (i32 -301564143)
  %14 = add <4 x i32> %13, %12
  %15 = shufflevector <4 x i32> %4, <4 x i32> %4, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %16 = mul <4 x i32> %15, splat (i32 1103515245)
  %17 = add <4 x i32> %16, %4
  %18 = shufflevector <4 x i32> %9, <4 x i32> %17, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %19 = mul <4 x i32> %18, splat (i32 -1029531031)
  %20 = add <4 x i32> %19, %17
  %21 = mul <4 x i32> %14, splat (i32 -301564143)
  %22 = add <4 x i32> %21, %20
  %23 = shufflevector <4 x i32> zeroinitializer, <4 x i32> %4, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %24 = mul <4 x i32> %23, splat (i32 1103515245)
  %25 = add <4 x i32> %24, %4
  %26 = shufflevector <4 x i32> zeroinitializer, <4 x i32> %25, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %27 = mul <4 x i32> %26, splat (i32 -1029531031)
  %28 = add <4 x i32> %27, %25
  %29 = add <4 x i32> zeroinitializer, %28
  %30 = shufflevector <4 x i32> %4, <4 x i32> %4, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %31 = mul <4 x i32> %30, splat (i32 1103515245)
  %32 = add <4 x i32> %31, %4
  %33 = shufflevector <4 x i32> %25, <4 x i32> %32, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %34 = mul <4 x i32> %33, splat (i32 -1029531031)
  %35 = add <4 x i32> %34, %32
  %36 = mul <4 x i32> %29, splat (i32 -301564143)
  %37 = add <4 x i32> %36, %35
  %38 = extractelement <4 x i32> %37, i64 3
  %39 = insertelement <4 x i32> poison, i32 %38, i64 0
  %40 = shufflevector <4 x i32> %39, <4 x i32> poison, <4 x i32> zeroinitializer
  %41 = insertelement <4 x i32> poison, i32 %start, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %42 = phi <4 x i32> [ %41, %vector.ph ], [ %46, %vector.body ]
  %43 = phi <4 x i32> [ %22, %vector.ph ], [ %57, %vector.body ]
  %44 = phi <4 x i32> [ %14, %vector.ph ], [ %55, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %52, %vector.body ]
  %45 = and <4 x i32> %44, splat (i32 2147483647)
  %46 = and <4 x i32> %43, splat (i32 2147483647)
  %47 = mul i64 %index, 4
  %48 = getelementptr i8, ptr %b, i64 %47
  store <4 x i32> %45, ptr %48, align 4
  %49 = getelementptr i8, ptr %48, i64 16
  store <4 x i32> %46, ptr %49, align 4
  %50 = shufflevector <4 x i32> %42, <4 x i32> %45, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %51 = shufflevector <4 x i32> %45, <4 x i32> %46, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %52 = add nuw i64 %index, 8
  %53 = icmp eq i64 %52, %3
  %54 = mul <4 x i32> %44, splat (i32 -807543007)
  %55 = add <4 x i32> %54, %40
  %56 = mul <4 x i32> %43, splat (i32 -807543007)
  %57 = add <4 x i32> %56, %40
  br i1 %53, label %middle.block, label %vector.body, !llvm.loop !18

middle.block:                                     ; preds = %vector.body
  %58 = phi <4 x i32> [ %46, %vector.body ]
  %59 = extractelement <4 x i32> %58, i64 3
  %60 = icmp eq i64 %0, %3
  br i1 %60, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi i32 [ %start, %entry ], [ %59, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, 1103515245
  %sum = add i32 %scaled, 12345
  %r = and i32 %sum, 2147483647
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %r, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !19

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %r, %loop ], [ %59, %middle.block ]
  ret i32 %result
}

define i32 @change_checksum(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %20, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %19, %vector.body ]
  %8 = phi <4 x i32> [ %5, %vector.ph ], [ %18, %vector.body ]
  %9 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %17, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %13, %vector.body ]
  %10 = mul i64 %index, 4
  %11 = getelementptr i8, ptr %a, i64 %10
  %x.wide = load <4 x i32>, ptr %11, align 4
  %12 = getelementptr i8, ptr %11, i64 16
  %x.wide1 = load <4 x i32>, ptr %12, align 4
  %13 = add nuw i64 %index, 8
  %14 = icmp eq i64 %13, %3
  %15 = add <4 x i32> zeroinitializer, %x.wide
  %16 = add <4 x i32> zeroinitializer, %x.wide1
  %17 = add <4 x i32> %9, %15
  %18 = add <4 x i32> %8, %16
  %19 = add <4 x i32> %7, %17
  %20 = add <4 x i32> %6, %18
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !20

middle.block:                                     ; preds = %vector.body
  %21 = phi <4 x i32> [ %20, %vector.body ]
  %22 = phi <4 x i32> [ %19, %vector.body ]
  %23 = phi <4 x i32> [ %18, %vector.body ]
  %24 = phi <4 x i32> [ %17, %vector.body ]
  %25 = add <4 x i32> %24, %23
  %26 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %25)
  %27 = mul <4 x i32> %22, splat (i32 8)
  %28 = mul <4 x i32> %24, <i32 0, i32 1, i32 2, i32 3>
  %29 = sub <4 x i32> %27, %28
  %30 = mul <4 x i32> %21, splat (i32 8)
  %31 = mul <4 x i32> %23, <i32 4, i32 5, i32 6, i32 7>
  %32 = sub <4 x i32> %30, %31
  %33 = mul i32 %4, 7
  %34 = add i32 7, %33
  %35 = add <4 x i32> %29, %32
  %36 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %35)
  %37 = add i32 %34, %36
  %38 = icmp eq i64 %0, %3
  br i1 %38, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %s.resume = phi i32 [ 7, %entry ], [ %37, %middle.block ]
  %h.resume = phi i32 [ %start, %entry ], [ %26, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %s = phi i32 [ %s.resume, %scalar.ph ], [ %sum, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %h, %x
  %sum = add i32 %s, %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !21

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %sum, %loop ], [ %37, %middle.block ]
  ret i32 %result
}

define i32 @change_checksum_of_the_totals_before(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze i32 %start
  %5 = insertelement <4 x i32> zeroinitializer, i32 %4, i64 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %22, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %21, %vector.body ]
  %8 = phi <4 x i32> [ %5, %vector.ph ], [ %20, %vector.body ]
  %9 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %19, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %13, %vector.body ]
  %10 = mul i64 %index, 4
  %11 = getelementptr i8, ptr %a, i64 %10
  %x.wide = load <4 x i32>, ptr %11, align 4
  %12 = getelementptr i8, ptr %11, i64 16
  %x.wide1 = load <4 x i32>, ptr %12, align 4
  %13 = add nuw i64 %index, 8
  %14 = icmp eq i64 %13, %3
  %15 = add <4 x i32> zeroinitializer, %x.wide
  %16 = add <4 x i32> zeroinitializer, %x.wide1
  %17 = freeze <4 x i32> %15
  %18 = freeze <4 x i32> %16
  %19 = add <4 x i32> %9, %17
  %20 = add <4 x i32> %8, %18
  %21 = add <4 x i32> %7, %19
  %22 = add <4 x i32> %6, %20
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !22

middle.block:                                     ; preds = %vector.body
  %23 = phi <4 x i32> [ %22, %vector.body ]
  %24 = phi <4 x i32> [ %21, %vector.body ]
  %25 = phi <4 x i32> [ %20, %vector.body ]
  %26 = phi <4 x i32> [ %19, %vector.body ]
  %27 = add <4 x i32> %26, %25
  %28 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %27)
  %29 = mul <4 x i32> %24, splat (i32 8)
  %30 = mul <4 x i32> %26, <i32 1, i32 2, i32 3, i32 4>
  %31 = sub <4 x i32> %29, %30
  %32 = mul <4 x i32> %23, splat (i32 8)
  %33 = mul <4 x i32> %25, <i32 5, i32 6, i32 7, i32 8>
  %34 = sub <4 x i32> %32, %33
  %35 = mul i32 %4, 8
  %36 = add i32 7, %35
  %37 = add <4 x i32> %31, %34
  %38 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %37)
  %39 = add i32 %36, %38
  %40 = icmp eq i64 %0, %3
  br i1 %40, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %s.resume = phi i32 [ 7, %entry ], [ %39, %middle.block ]
  %h.resume = phi i32 [ %start, %entry ], [ %28, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %s = phi i32 [ %s.resume, %scalar.ph ], [ %sum, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %h, %x
  %sum = add i32 %s, %h
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !23

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %sum, %loop ], [ %39, %middle.block ]
  ret i32 %result
}

define i32 @change_sum_of_totals_that_are_stored(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i32> [ <i32 poison, i32 poison, i32 poison, i32 0>, %vector.ph ], [ %24, %vector.body ]
  %s.wide = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %sum.wide1, %vector.body ]
  %s.wide1 = phi <4 x i32> [ <i32 7, i32 0, i32 0, i32 0>, %vector.ph ], [ %sum.wide, %vector.body ]
  %5 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %24, %vector.body ]
  %6 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %21, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %14, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %28, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = load <4 x i32>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x i32>, ptr %10, align 4
  %11 = add <4 x i32> zeroinitializer, %x.wide
  %12 = add <4 x i32> zeroinitializer, %x.wide1
  %13 = freeze <4 x i32> %11
  %14 = freeze <4 x i32> %12
  %15 = shufflevector <4 x i32> %7, <4 x i32> %13, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %16 = add <4 x i32> %15, %13
  %17 = shufflevector <4 x i32> %6, <4 x i32> %16, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %18 = add <4 x i32> %17, %16
  %19 = add <4 x i32> %5, %18
  %20 = shufflevector <4 x i32> %13, <4 x i32> %14, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %21 = add <4 x i32> %20, %14
  %22 = shufflevector <4 x i32> %16, <4 x i32> %21, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %23 = add <4 x i32> %22, %21
  %24 = add <4 x i32> %19, %23
  store <4 x i32> %19, ptr %9, align 4
  %25 = getelementptr i8, ptr %9, i64 16
  store <4 x i32> %24, ptr %25, align 4
  %sum.wide = add <4 x i32> %s.wide1, %19
  %sum.wide1 = add <4 x i32> %s.wide, %24
  %26 = shufflevector <4 x i32> %4, <4 x i32> %19, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %27 = shufflevector <4 x i32> %19, <4 x i32> %24, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %28 = add nuw i64 %index, 8
  %29 = icmp eq i64 %28, %3
  br i1 %29, label %middle.block, label %vector.body, !llvm.loop !24

middle.block:                                     ; preds = %vector.body
  %sum.wide.lcssa = phi <4 x i32> [ %sum.wide1, %vector.body ]
  %sum.wide.lcssa1 = phi <4 x i32> [ %sum.wide, %vector.body ]
  %30 = phi <4 x i32> [ %24, %vector.body ]
  %31 = add <4 x i32> %sum.wide.lcssa1, %sum.wide.lcssa
  %32 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %31)
  %33 = extractelement <4 x i32> %30, i64 3
  %34 = icmp eq i64 %0, %3
  br i1 %34, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %s.resume = phi i32 [ 7, %entry ], [ %32, %middle.block ]
  %h.resume = phi i32 [ 0, %entry ], [ %33, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %r, %loop ]
  %s = phi i32 [ %s.resume, %scalar.ph ], [ %sum, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %r = add i32 %h, %x
  %sum = add i32 %s, %r
  store i32 %r, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !25

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %sum, %loop ], [ %32, %middle.block ]
  ret i32 %result
}

define i32 @keep_product_under_xor(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, 33
  %r = xor i32 %scaled, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_rotation_under_a_sum(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %turned = call i32 @llvm.fshl.i32(i32 %h, i32 %h, i32 5)
  %r = add i32 %turned, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_rotation_and_shift(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_masked_rotation(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_mask_with_a_gap(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %sum = add i32 %h, %x
  %r = and i32 %sum, 254
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_varying_factor(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %r, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, %x
  %r = add i32 %scaled, 1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_scaled_on_some_trips(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_choice_by_the_total(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @keep_two_factors(ptr %a, i64 %n, i32 %start, i32 %k) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %r, %loop ]
  ret i32 %result
}

define i32 @change_masked_from_an_unmasked_start(ptr %out) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %0 = phi <4 x float> [ zeroinitializer, %vector.ph ], [ %28, %vector.stay ]
  %1 = phi <4 x float> [ zeroinitializer, %vector.ph ], [ %27, %vector.stay ]
  %2 = phi <4 x i32> [ <i32 0, i32 0, i32 0, i32 -1>, %vector.ph ], [ %26, %vector.stay ]
  %3 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %24, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %21, %vector.stay ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr @nan_first, i64 %4
  %x.wide = load <4 x float>, ptr %5, align 4
  %6 = getelementptr i8, ptr %5, i64 16
  %x.wide1 = load <4 x float>, ptr %6, align 4
  %7 = freeze <4 x float> %x.wide
  %8 = freeze <4 x float> %x.wide1
  %9 = fcmp uno <4 x float> %7, zeroinitializer
  %10 = bitcast <4 x float> %7 to <4 x i32>
  %11 = icmp eq <4 x i32> %10, splat (i32 -2147483648)
  %12 = or <4 x i1> %9, %11
  %13 = fcmp uno <4 x float> %8, zeroinitializer
  %14 = bitcast <4 x float> %8 to <4 x i32>
  %15 = icmp eq <4 x i32> %14, splat (i32 -2147483648)
  %16 = or <4 x i1> %13, %15
  %17 = freeze <4 x i1> %12
  %18 = freeze <4 x i1> %16
  %19 = or <4 x i1> %17, %18
  %20 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %19)
  br i1 %20, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %21 = add nuw i64 %index, 8
  %22 = icmp eq i64 %21, 16
  %23 = mul <4 x i32> %3, splat (i32 6561)
  %24 = add <4 x i32> %23, splat (i32 5)
  %25 = mul <4 x i32> %2, splat (i32 6561)
  %26 = add <4 x i32> %25, splat (i32 5)
  %27 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %1, <4 x float> %x.wide)
  %28 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %0, <4 x float> %x.wide1)
  br i1 %22, label %middle.block, label %vector.body, !llvm.loop !26

middle.block:                                     ; preds = %vector.stay
  %29 = phi <4 x float> [ %28, %vector.stay ]
  %30 = phi <4 x float> [ %27, %vector.stay ]
  %31 = phi <4 x i32> [ %26, %vector.stay ]
  %32 = phi <4 x i32> [ %24, %vector.stay ]
  %33 = mul <4 x i32> %32, splat (i32 81)
  %34 = add <4 x i32> %33, %31
  %35 = mul <4 x i32> %34, <i32 27, i32 9, i32 3, i32 1>
  %36 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %35)
  %37 = and i32 %36, 2147483647
  %38 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %30, <4 x float> %29)
  %39 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %38)
  br label %exit

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %40 = phi <4 x i32> [ %3, %vector.body ]
  %41 = phi <4 x i32> [ %2, %vector.body ]
  %42 = phi <4 x float> [ %1, %vector.body ]
  %43 = phi <4 x float> [ %0, %vector.body ]
  %44 = mul <4 x i32> %40, splat (i32 81)
  %45 = add <4 x i32> %44, %41
  %46 = mul <4 x i32> %45, <i32 27, i32 9, i32 3, i32 1>
  %47 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %46)
  %48 = and i32 %47, 2147483647
  %49 = icmp eq i64 %index.lcssa, 0
  %50 = select i1 %49, i32 -1, i32 %48
  %51 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %42, <4 x float> %43)
  %52 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %51)
  %53 = icmp eq i64 %index.lcssa, 0
  %54 = select i1 %53, float 0.000000e+00, float %52
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early
  %m.resume = phi float [ %54, %vector.early ]
  %h.resume = phi i32 [ %50, %vector.early ]
  %i.resume = phi i64 [ %index.lcssa, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi i32 [ %h.resume, %scalar.ph ], [ %masked, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %max, %loop ]
  %p = getelementptr inbounds float, ptr @nan_first, i64 %i
  %x = load float, ptr %p
  %max = call float @llvm.maxnum.f32(float %m, float %x)
  %scaled = mul nsw i32 %h, 3
  %sum = add nsw i32 %scaled, 5
  %masked = and i32 %sum, 2147483647
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 16
  br i1 %more, label %loop, label %exit, !llvm.loop !27

exit:                                             ; preds = %middle.block, %loop
  %masked.lcssa = phi i32 [ %masked, %loop ], [ %37, %middle.block ]
  %max.lcssa = phi float [ %max, %loop ], [ %39, %middle.block ]
  store float %max.lcssa, ptr %out
  ret i32 %masked.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.fshl.v4i32(<4 x i32>, <4 x i32>, <4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.xor.v4i32(<4 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1}
!8 = distinct !{!8, !1, !2}
!9 = distinct !{!9, !1}
!10 = distinct !{!10, !1, !2}
!11 = distinct !{!11, !1}
!12 = distinct !{!12, !1, !2}
!13 = distinct !{!13, !1}
!14 = distinct !{!14, !1, !2}
!15 = distinct !{!15, !1}
!16 = distinct !{!16, !1, !2}
!17 = distinct !{!17, !1}
!18 = distinct !{!18, !1, !2}
!19 = distinct !{!19, !1}
!20 = distinct !{!20, !1, !2}
!21 = distinct !{!21, !1}
!22 = distinct !{!22, !1, !2}
!23 = distinct !{!23, !1}
!24 = distinct !{!24, !1, !2}
!25 = distinct !{!25, !1}
!26 = distinct !{!26, !1, !2}
!27 = distinct !{!27, !1}
; @change_hash, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence
; @change_invariant_factor, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence
; @change_alternating, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence
; @change_rotation, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence
; @change_disjoint_bits, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence
; @change_exclusive_total, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a running total
; @change_running_maximum, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a running total
; @change_total_of_the_chosen, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a running total
; @change_generator, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a generator
; @change_checksum, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence and a sum of its values
; @change_checksum_of_the_totals_before, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence and a sum of its values
; @change_sum_of_totals_that_are_stored, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a running total
; @keep_product_under_xor, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_rotation_under_a_sum, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_rotation_and_shift, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_masked_rotation, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_mask_with_a_gap, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_varying_factor, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_scaled_on_some_trips, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_choice_by_the_total, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @keep_two_factors, loop %loop: loop-vectorize: each trip computes %h from its value on the trip before, in a way that lanes cannot share
; @change_masked_from_an_unmasked_start, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a linear recurrence and a minimum or maximum that treats NaNs as the source does
