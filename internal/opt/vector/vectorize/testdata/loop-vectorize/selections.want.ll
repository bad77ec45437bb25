target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

@floats = global [18 x float] [float 0.000000e+00, float -0.000000e+00, float -1.000000e+00, float 0x7FF8000000000000, float -0.000000e+00, float -2.000000e+00, float 0.000000e+00, float -1.000000e+00, float -0.000000e+00, float 0.000000e+00, float -1.000000e+00, float -3.000000e+00, float 0.000000e+00, float -0.000000e+00, float -1.000000e+00, float -2.000000e+00, float -1.000000e+00, float -4.000000e+00]

define i64 @change_first_least(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = call i64 @llvm.umin.i64(i64 %1, i64 4294965247)
  %3 = icmp uge i64 %2, 8
  br i1 %3, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %2, 8
  %5 = sub i64 %2, %4
  %6 = freeze i32 %start
  %7 = insertelement <4 x i32> poison, i32 %6, i64 0
  %8 = shufflevector <4 x i32> %7, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %9 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %29, %vector.body ]
  %10 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %28, %vector.body ]
  %11 = phi <4 x i32> [ splat (i32 8), %vector.ph ], [ %27, %vector.body ]
  %12 = phi <4 x i32> [ %8, %vector.ph ], [ %26, %vector.body ]
  %13 = phi <4 x i32> [ %8, %vector.ph ], [ %24, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %17, %vector.body ]
  %14 = mul i64 %index, 4
  %15 = getelementptr i8, ptr %a, i64 %14
  %x.wide = load <4 x i32>, ptr %15, align 4
  %16 = getelementptr i8, ptr %15, i64 16
  %x.wide1 = load <4 x i32>, ptr %16, align 4
  %17 = add nuw i64 %index, 8
  %18 = icmp eq i64 %17, %5
  %19 = freeze <4 x i32> %x.wide
  %20 = freeze <4 x i32> %x.wide1
  %21 = icmp slt <4 x i32> %19, %13
  %22 = icmp slt <4 x i32> %20, %12
  %23 = select <4 x i1> splat (i1 true), <4 x i32> %19, <4 x i32> splat (i32 2147483647)
  %24 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %23, <4 x i32> %13)
  %25 = select <4 x i1> splat (i1 true), <4 x i32> %20, <4 x i32> splat (i32 2147483647)
  %26 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %25, <4 x i32> %12)
  %27 = add <4 x i32> %11, splat (i32 8)
  %28 = select <4 x i1> %21, <4 x i32> %11, <4 x i32> %10
  %29 = select <4 x i1> %22, <4 x i32> %11, <4 x i32> %9
  br i1 %18, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %30 = phi <4 x i32> [ %29, %vector.body ]
  %31 = phi <4 x i32> [ %28, %vector.body ]
  %32 = phi <4 x i32> [ %26, %vector.body ]
  %33 = phi <4 x i32> [ %24, %vector.body ]
  %34 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %33, <4 x i32> %32)
  %35 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %34)
  %36 = freeze i32 %35
  %37 = add <4 x i32> %31, <i32 0, i32 1, i32 2, i32 3>
  %38 = add <4 x i32> %30, <i32 4, i32 5, i32 6, i32 7>
  %39 = insertelement <4 x i32> poison, i32 %36, i64 0
  %40 = shufflevector <4 x i32> %39, <4 x i32> poison, <4 x i32> zeroinitializer
  %41 = icmp eq <4 x i32> %33, %40
  %42 = select <4 x i1> %41, <4 x i32> %37, <4 x i32> splat (i32 -1)
  %43 = icmp eq <4 x i32> %32, %40
  %44 = select <4 x i1> %43, <4 x i32> %38, <4 x i32> splat (i32 -1)
  %45 = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %42, <4 x i32> %44)
  %46 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %45)
  %47 = icmp uge i32 %46, 8
  %48 = sub i32 %46, 8
  %49 = zext i32 %48 to i64
  %50 = select i1 %47, i64 %49, i64 -1
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %at.resume = phi i64 [ -1, %entry ], [ %50, %middle.block ]
  %m.resume = phi i32 [ %start, %entry ], [ %36, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %5, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi i32 [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %at = phi i64 [ %at.resume, %scalar.ph ], [ %place, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp slt i32 %x, %m
  %best = select i1 %leads, i32 %x, i32 %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @change_last_greatest(ptr %a, i64 %n, i16 %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = freeze i16 %start
  %1 = insertelement <4 x i16> poison, i16 %0, i64 0
  %2 = shufflevector <4 x i16> %1, <4 x i16> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %3 = phi <4 x i16> [ zeroinitializer, %vector.ph ], [ %23, %vector.body ]
  %4 = phi <4 x i16> [ zeroinitializer, %vector.ph ], [ %22, %vector.body ]
  %5 = phi <4 x i16> [ splat (i16 8), %vector.ph ], [ %21, %vector.body ]
  %6 = phi <4 x i16> [ %2, %vector.ph ], [ %20, %vector.body ]
  %7 = phi <4 x i16> [ %2, %vector.ph ], [ %18, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %8 = mul i64 %index, 2
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = load <4 x i16>, ptr %9, align 2
  %10 = getelementptr i8, ptr %9, i64 8
  %x.wide1 = load <4 x i16>, ptr %10, align 2
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, 40
  %13 = freeze <4 x i16> %x.wide
  %14 = freeze <4 x i16> %x.wide1
  %15 = icmp uge <4 x i16> %13, %7
  %16 = icmp uge <4 x i16> %14, %6
  %17 = select <4 x i1> splat (i1 true), <4 x i16> %13, <4 x i16> zeroinitializer
  %18 = call <4 x i16> @llvm.umax.v4i16(<4 x i16> %17, <4 x i16> %7)
  %19 = select <4 x i1> splat (i1 true), <4 x i16> %14, <4 x i16> zeroinitializer
  %20 = call <4 x i16> @llvm.umax.v4i16(<4 x i16> %19, <4 x i16> %6)
  %21 = add <4 x i16> %5, splat (i16 8)
  %22 = select <4 x i1> %15, <4 x i16> %5, <4 x i16> %4
  %23 = select <4 x i1> %16, <4 x i16> %5, <4 x i16> %3
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %24 = phi <4 x i16> [ %23, %vector.body ]
  %25 = phi <4 x i16> [ %22, %vector.body ]
  %26 = phi <4 x i16> [ %20, %vector.body ]
  %27 = phi <4 x i16> [ %18, %vector.body ]
  %28 = call <4 x i16> @llvm.umax.v4i16(<4 x i16> %27, <4 x i16> %26)
  %29 = call i16 @llvm.vector.reduce.umax.v4i16(<4 x i16> %28)
  %30 = freeze i16 %29
  %31 = add <4 x i16> %25, <i16 0, i16 1, i16 2, i16 3>
  %32 = add <4 x i16> %24, <i16 4, i16 5, i16 6, i16 7>
  %33 = insertelement <4 x i16> poison, i16 %30, i64 0
  %34 = shufflevector <4 x i16> %33, <4 x i16> poison, <4 x i32> zeroinitializer
  %35 = icmp eq <4 x i16> %27, %34
  %36 = select <4 x i1> %35, <4 x i16> %31, <4 x i16> zeroinitializer
  %37 = icmp eq <4 x i16> %26, %34
  %38 = select <4 x i1> %37, <4 x i16> %32, <4 x i16> zeroinitializer
  %39 = call <4 x i16> @llvm.umax.v4i16(<4 x i16> %36, <4 x i16> %38)
  %40 = call i16 @llvm.vector.reduce.umax.v4i16(<4 x i16> %39)
  %41 = icmp uge i16 %40, 8
  %42 = sub i16 %40, 8
  %43 = zext i16 %42 to i64
  %44 = select i1 %41, i64 %43, i64 -1
  br label %exit

exit:                                             ; preds = %middle.block
  %result = phi i64 [ %44, %middle.block ]
  ret i64 %result
}

define float @change_first_zero(float %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = freeze float %start
  %1 = insertelement <4 x float> poison, float %0, i64 0
  %2 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %3 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %21, %vector.body ]
  %4 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %20, %vector.body ]
  %5 = phi <4 x i32> [ splat (i32 8), %vector.ph ], [ %19, %vector.body ]
  %6 = phi <4 x float> [ %2, %vector.ph ], [ %18, %vector.body ]
  %7 = phi <4 x float> [ %2, %vector.ph ], [ %17, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr @floats, i64 %8
  %x.wide = load <4 x float>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x float>, ptr %10, align 4
  %11 = add nuw i64 %index, 8
  %12 = icmp eq i64 %11, 16
  %13 = freeze <4 x float> %x.wide
  %14 = freeze <4 x float> %x.wide1
  %15 = fcmp ogt <4 x float> %13, %7
  %16 = fcmp ogt <4 x float> %14, %6
  %17 = select <4 x i1> %15, <4 x float> %13, <4 x float> %7
  %18 = select <4 x i1> %16, <4 x float> %14, <4 x float> %6
  %19 = add <4 x i32> %5, splat (i32 8)
  %20 = select <4 x i1> %15, <4 x i32> %5, <4 x i32> %4
  %21 = select <4 x i1> %16, <4 x i32> %5, <4 x i32> %3
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.body
  %22 = phi <4 x i32> [ %21, %vector.body ]
  %23 = phi <4 x i32> [ %20, %vector.body ]
  %24 = phi <4 x float> [ %18, %vector.body ]
  %25 = phi <4 x float> [ %17, %vector.body ]
  %26 = add <4 x i32> %23, <i32 0, i32 1, i32 2, i32 3>
  %27 = add <4 x i32> %22, <i32 4, i32 5, i32 6, i32 7>
  %28 = call nnan nsz <4 x float> @llvm.maxnum.v4f32(<4 x float> %25, <4 x float> %24)
  %29 = call nnan nsz float @llvm.vector.reduce.fmax.v4f32(<4 x float> %28)
  %30 = freeze float %29
  %31 = insertelement <4 x float> poison, float %30, i64 0
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <4 x i32> zeroinitializer
  %33 = fcmp ueq <4 x float> %25, %32
  %34 = select <4 x i1> %33, <4 x i32> %26, <4 x i32> splat (i32 -1)
  %35 = fcmp ueq <4 x float> %24, %32
  %36 = select <4 x i1> %35, <4 x i32> %27, <4 x i32> splat (i32 -1)
  %37 = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %34, <4 x i32> %36)
  %38 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %37)
  %39 = insertelement <4 x i32> poison, i32 %38, i64 0
  %40 = shufflevector <4 x i32> %39, <4 x i32> poison, <4 x i32> zeroinitializer
  %41 = add <4 x i32> %22, <i32 4, i32 5, i32 6, i32 7>
  %42 = icmp eq <4 x i32> %41, %40
  %43 = select <4 x i1> %42, <4 x float> %24, <4 x float> %25
  %44 = and i32 %38, 3
  %45 = extractelement <4 x float> %43, i32 %44
  %46 = icmp uge i32 %38, 8
  %47 = sub i32 %38, 8
  %48 = zext i32 %47 to i64
  %49 = select i1 %46, i64 %48, i64 -1
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %at.resume = phi i64 [ %49, %middle.block ]
  %m.resume = phi float [ %45, %middle.block ]
  %i.resume = phi i64 [ 16, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %at = phi i64 [ %at.resume, %scalar.ph ], [ %place, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %leads = fcmp ogt float %x, %m
  %best = select i1 %leads, float %x, float %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit, !llvm.loop !6

exit:                                             ; preds = %loop
  %result = phi float [ %best, %loop ]
  ret float %result
}

define i64 @change_unordered(float %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = freeze float %start
  %1 = insertelement <4 x float> poison, float %0, i64 0
  %2 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %3 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %27, %vector.stay ]
  %4 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %26, %vector.stay ]
  %5 = phi <4 x i32> [ splat (i32 8), %vector.ph ], [ %25, %vector.stay ]
  %6 = phi <4 x float> [ %2, %vector.ph ], [ %24, %vector.stay ]
  %7 = phi <4 x float> [ %2, %vector.ph ], [ %23, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %19, %vector.stay ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr @floats, i64 %8
  %x.wide = load <4 x float>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x float>, ptr %10, align 4
  %11 = freeze <4 x float> %x.wide
  %12 = freeze <4 x float> %x.wide1
  %13 = fcmp uno <4 x float> %11, %2
  %14 = fcmp uno <4 x float> %12, %2
  %15 = freeze <4 x i1> %13
  %16 = freeze <4 x i1> %14
  %17 = or <4 x i1> %15, %16
  %18 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %17)
  br i1 %18, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %19 = add nuw i64 %index, 8
  %20 = icmp eq i64 %19, 16
  %21 = fcmp uge <4 x float> %11, %7
  %22 = fcmp uge <4 x float> %12, %6
  %23 = select <4 x i1> %21, <4 x float> %11, <4 x float> %7
  %24 = select <4 x i1> %22, <4 x float> %12, <4 x float> %6
  %25 = add <4 x i32> %5, splat (i32 8)
  %26 = select <4 x i1> %21, <4 x i32> %5, <4 x i32> %4
  %27 = select <4 x i1> %22, <4 x i32> %5, <4 x i32> %3
  br i1 %20, label %middle.block, label %vector.body, !llvm.loop !7

middle.block:                                     ; preds = %vector.stay
  %28 = phi <4 x i32> [ %27, %vector.stay ]
  %29 = phi <4 x i32> [ %26, %vector.stay ]
  %30 = phi <4 x float> [ %24, %vector.stay ]
  %31 = phi <4 x float> [ %23, %vector.stay ]
  %32 = add <4 x i32> %29, <i32 0, i32 1, i32 2, i32 3>
  %33 = add <4 x i32> %28, <i32 4, i32 5, i32 6, i32 7>
  %34 = call nnan nsz <4 x float> @llvm.maxnum.v4f32(<4 x float> %31, <4 x float> %30)
  %35 = call nnan nsz float @llvm.vector.reduce.fmax.v4f32(<4 x float> %34)
  %36 = freeze float %35
  %37 = insertelement <4 x float> poison, float %36, i64 0
  %38 = shufflevector <4 x float> %37, <4 x float> poison, <4 x i32> zeroinitializer
  %39 = fcmp ueq <4 x float> %31, %38
  %40 = select <4 x i1> %39, <4 x i32> %32, <4 x i32> zeroinitializer
  %41 = fcmp ueq <4 x float> %30, %38
  %42 = select <4 x i1> %41, <4 x i32> %33, <4 x i32> zeroinitializer
  %43 = call <4 x i32> @llvm.umax.v4i32(<4 x i32> %40, <4 x i32> %42)
  %44 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %43)
  %45 = insertelement <4 x i32> poison, i32 %44, i64 0
  %46 = shufflevector <4 x i32> %45, <4 x i32> poison, <4 x i32> zeroinitializer
  %47 = add <4 x i32> %28, <i32 4, i32 5, i32 6, i32 7>
  %48 = icmp eq <4 x i32> %47, %46
  %49 = select <4 x i1> %48, <4 x float> %30, <4 x float> %31
  %50 = and i32 %44, 3
  %51 = extractelement <4 x float> %49, i32 %50
  %52 = icmp uge i32 %44, 8
  %53 = sub i32 %44, 8
  %54 = zext i32 %53 to i64
  %55 = select i1 %52, i64 %54, i64 -1
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %56 = phi <4 x float> [ %7, %vector.body ]
  %57 = phi <4 x float> [ %6, %vector.body ]
  %58 = phi <4 x i32> [ %4, %vector.body ]
  %59 = phi <4 x i32> [ %3, %vector.body ]
  %60 = add <4 x i32> %58, <i32 0, i32 1, i32 2, i32 3>
  %61 = add <4 x i32> %59, <i32 4, i32 5, i32 6, i32 7>
  %62 = call nnan nsz <4 x float> @llvm.maxnum.v4f32(<4 x float> %56, <4 x float> %57)
  %63 = call nnan nsz float @llvm.vector.reduce.fmax.v4f32(<4 x float> %62)
  %64 = freeze float %63
  %65 = insertelement <4 x float> poison, float %64, i64 0
  %66 = shufflevector <4 x float> %65, <4 x float> poison, <4 x i32> zeroinitializer
  %67 = fcmp ueq <4 x float> %56, %66
  %68 = select <4 x i1> %67, <4 x i32> %60, <4 x i32> zeroinitializer
  %69 = fcmp ueq <4 x float> %57, %66
  %70 = select <4 x i1> %69, <4 x i32> %61, <4 x i32> zeroinitializer
  %71 = call <4 x i32> @llvm.umax.v4i32(<4 x i32> %68, <4 x i32> %70)
  %72 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %71)
  %73 = insertelement <4 x i32> poison, i32 %72, i64 0
  %74 = shufflevector <4 x i32> %73, <4 x i32> poison, <4 x i32> zeroinitializer
  %75 = add <4 x i32> %59, <i32 4, i32 5, i32 6, i32 7>
  %76 = icmp eq <4 x i32> %75, %74
  %77 = select <4 x i1> %76, <4 x float> %57, <4 x float> %56
  %78 = and i32 %72, 3
  %79 = extractelement <4 x float> %77, i32 %78
  %80 = icmp uge i32 %72, 8
  %81 = sub i32 %72, 8
  %82 = zext i32 %81 to i64
  %83 = select i1 %80, i64 %82, i64 -1
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %vector.early
  %at.resume = phi i64 [ %83, %vector.early ], [ %55, %middle.block ]
  %m.resume = phi float [ %79, %vector.early ], [ %51, %middle.block ]
  %i.resume = phi i64 [ %index.lcssa, %vector.early ], [ 16, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %at = phi i64 [ %at.resume, %scalar.ph ], [ %place, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %leads = fcmp uge float %x, %m
  %best = select i1 %leads, float %x, float %m
  %place = select i1 %leads, i64 %i, i64 %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit, !llvm.loop !8

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i32 @change_greatest_of_the_chosen(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i32> [ splat (i32 -1), %vector.ph ], [ %24, %vector.body ]
  %5 = phi <4 x i32> [ splat (i32 -1), %vector.ph ], [ %22, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  %x.wide = load <4 x i32>, ptr %7, align 4
  %8 = getelementptr i8, ptr %7, i64 16
  %x.wide1 = load <4 x i32>, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %3
  %low.wide = trunc <4 x i32> %x.wide to <4 x i1>
  %low.wide1 = trunc <4 x i32> %x.wide1 to <4 x i1>
  %11 = freeze <4 x i1> %low.wide
  %12 = freeze <4 x i1> %low.wide1
  %13 = select <4 x i1> %11, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %14 = select <4 x i1> %12, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %15 = freeze <4 x i32> %x.wide
  %16 = freeze <4 x i32> %x.wide1
  %17 = icmp sgt <4 x i32> %15, %5
  %18 = and <4 x i1> %13, %17
  %19 = icmp sgt <4 x i32> %16, %4
  %20 = and <4 x i1> %14, %19
  %21 = select <4 x i1> %13, <4 x i32> %15, <4 x i32> splat (i32 -2147483648)
  %22 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %21, <4 x i32> %5)
  %23 = select <4 x i1> %14, <4 x i32> %16, <4 x i32> splat (i32 -2147483648)
  %24 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %23, <4 x i32> %4)
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !9

middle.block:                                     ; preds = %vector.body
  %25 = phi <4 x i32> [ %24, %vector.body ]
  %26 = phi <4 x i32> [ %22, %vector.body ]
  %27 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %26, <4 x i32> %25)
  %28 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %27)
  %29 = freeze i32 %28
  %30 = icmp eq i64 %0, %3
  br i1 %30, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %m.resume = phi i32 [ -1, %entry ], [ %29, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi i32 [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %low = trunc i32 %x to i1
  %beats = icmp sgt i32 %x, %m
  %leads = select i1 %low, i1 %beats, i1 false
  %best = select i1 %leads, i32 %x, i32 %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !10

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %best, %loop ], [ %29, %middle.block ]
  ret i32 %result
}

define i32 @change_load_by_the_leader(ptr %a, i64 %n, ptr %b) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = call i64 @llvm.umin.i64(i64 %1, i64 4294965247)
  %3 = icmp uge i64 %2, 8
  br i1 %3, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %2, 8
  %5 = sub i64 %2, %4
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %26, %vector.body ]
  %7 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %25, %vector.body ]
  %8 = phi <4 x i32> [ splat (i32 8), %vector.ph ], [ %24, %vector.body ]
  %9 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %23, %vector.body ]
  %10 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %21, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %14, %vector.body ]
  %11 = mul i64 %index, 4
  %12 = getelementptr i8, ptr %a, i64 %11
  %x.wide = load <4 x i32>, ptr %12, align 4
  %13 = getelementptr i8, ptr %12, i64 16
  %x.wide1 = load <4 x i32>, ptr %13, align 4
  %14 = add nuw i64 %index, 8
  %15 = icmp eq i64 %14, %5
  %16 = freeze <4 x i32> %x.wide
  %17 = freeze <4 x i32> %x.wide1
  %18 = icmp sgt <4 x i32> %16, %10
  %19 = icmp sgt <4 x i32> %17, %9
  %20 = select <4 x i1> splat (i1 true), <4 x i32> %16, <4 x i32> splat (i32 -2147483648)
  %21 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %20, <4 x i32> %10)
  %22 = select <4 x i1> splat (i1 true), <4 x i32> %17, <4 x i32> splat (i32 -2147483648)
  %23 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %22, <4 x i32> %9)
  %24 = add <4 x i32> %8, splat (i32 8)
  %25 = select <4 x i1> %18, <4 x i32> %8, <4 x i32> %7
  %26 = select <4 x i1> %19, <4 x i32> %8, <4 x i32> %6
  br i1 %15, label %middle.block, label %vector.body, !llvm.loop !11

middle.block:                                     ; preds = %vector.body
  %27 = phi <4 x i32> [ %26, %vector.body ]
  %28 = phi <4 x i32> [ %25, %vector.body ]
  %29 = phi <4 x i32> [ %23, %vector.body ]
  %30 = phi <4 x i32> [ %21, %vector.body ]
  %31 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %30, <4 x i32> %29)
  %32 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %31)
  %33 = freeze i32 %32
  %34 = add <4 x i32> %28, <i32 0, i32 1, i32 2, i32 3>
  %35 = add <4 x i32> %27, <i32 4, i32 5, i32 6, i32 7>
  %36 = insertelement <4 x i32> poison, i32 %33, i64 0
  %37 = shufflevector <4 x i32> %36, <4 x i32> poison, <4 x i32> zeroinitializer
  %38 = icmp eq <4 x i32> %30, %37
  %39 = select <4 x i1> %38, <4 x i32> %34, <4 x i32> splat (i32 -1)
  %40 = icmp eq <4 x i32> %29, %37
  %41 = select <4 x i1> %40, <4 x i32> %35, <4 x i32> splat (i32 -1)
  %42 = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %39, <4 x i32> %41)
  %43 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %42)
  %44 = icmp uge i32 %43, 8
  %45 = sub i32 %43, 8
  %46 = zext i32 %45 to i64
  br i1 %44, label %winner, label %winner.end

winner:                                           ; preds = %middle.block
  %q = getelementptr inbounds i32, ptr %b, i64 %46
  %y = load i32, ptr %q
  br label %winner.end

winner.end:                                       ; preds = %winner, %middle.block
  %47 = phi i32 [ 0, %middle.block ], [ %y, %winner ]
  br label %scalar.ph

scalar.ph:                                        ; preds = %winner.end, %entry
  %v.resume = phi i32 [ 0, %entry ], [ %47, %winner.end ]
  %m.resume = phi i32 [ 0, %entry ], [ %33, %winner.end ]
  %i.resume = phi i64 [ 0, %entry ], [ %5, %winner.end ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %m = phi i32 [ %m.resume, %scalar.ph ], [ %best, %latch ]
  %v = phi i32 [ %v.resume, %scalar.ph ], [ %value, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp sgt i32 %x, %m
  br i1 %leads, label %take, label %latch

take:                                             ; preds = %loop
  %q1 = getelementptr inbounds i32, ptr %b, i64 %i
  %y1 = load i32, ptr %q1
  br label %latch

latch:                                            ; preds = %take, %loop
  %best = phi i32 [ %x, %take ], [ %m, %loop ]
  %value = phi i32 [ %y1, %take ], [ %v, %loop ]
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !12

exit:                                             ; preds = %latch
  %result = phi i32 [ %value, %latch ]
  ret i32 %result
}

define i32 @keep_load_by_the_leader_and_a_store(ptr %a, i64 %n, ptr %b) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %m = phi i32 [ 0, %entry ], [ %best, %latch ]
  %v = phi i32 [ 0, %entry ], [ %value, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %leads = icmp sgt i32 %x, %m
  br i1 %leads, label %take, label %latch

take:                                             ; preds = %loop
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  br label %latch

latch:                                            ; preds = %take, %loop
  %best = phi i32 [ %x, %take ], [ %m, %loop ]
  %value = phi i32 [ %y, %take ], [ %v, %loop ]
  store i32 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  %result = phi i32 [ %value, %latch ]
  ret i32 %result
}

define i64 @change_both_ends(ptr %a, i64 %n, i32 %first, i32 %second) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = call i64 @llvm.umin.i64(i64 %1, i64 4294965247)
  %3 = icmp uge i64 %2, 8
  br i1 %3, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %2, 8
  %5 = sub i64 %2, %4
  %6 = freeze i32 %first
  %7 = insertelement <4 x i32> poison, i32 %6, i64 0
  %8 = shufflevector <4 x i32> %7, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %9 = phi <4 x i32> [ %8, %vector.ph ], [ %37, %vector.body ]
  %10 = phi <4 x i32> [ %8, %vector.ph ], [ %35, %vector.body ]
  %11 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %31, %vector.body ]
  %12 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %30, %vector.body ]
  %13 = phi <4 x i32> [ splat (i32 8), %vector.ph ], [ %29, %vector.body ]
  %14 = phi <4 x i32> [ %8, %vector.ph ], [ %28, %vector.body ]
  %15 = phi <4 x i32> [ %8, %vector.ph ], [ %26, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %19, %vector.body ]
  %16 = mul i64 %index, 4
  %17 = getelementptr i8, ptr %a, i64 %16
  %x.wide = load <4 x i32>, ptr %17, align 4
  %18 = getelementptr i8, ptr %17, i64 16
  %x.wide1 = load <4 x i32>, ptr %18, align 4
  %19 = add nuw i64 %index, 8
  %20 = icmp eq i64 %19, %5
  %21 = freeze <4 x i32> %x.wide
  %22 = freeze <4 x i32> %x.wide1
  %23 = icmp sgt <4 x i32> %21, %15
  %24 = icmp sgt <4 x i32> %22, %14
  %25 = select <4 x i1> splat (i1 true), <4 x i32> %21, <4 x i32> splat (i32 -2147483648)
  %26 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %25, <4 x i32> %15)
  %27 = select <4 x i1> splat (i1 true), <4 x i32> %22, <4 x i32> splat (i32 -2147483648)
  %28 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %27, <4 x i32> %14)
  %29 = add <4 x i32> %13, splat (i32 8)
  %30 = select <4 x i1> %23, <4 x i32> %13, <4 x i32> %12
  %31 = select <4 x i1> %24, <4 x i32> %13, <4 x i32> %11
  %32 = icmp slt <4 x i32> %21, %10
  %33 = icmp slt <4 x i32> %22, %9
  %34 = select <4 x i1> splat (i1 true), <4 x i32> %21, <4 x i32> splat (i32 2147483647)
  %35 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %34, <4 x i32> %10)
  %36 = select <4 x i1> splat (i1 true), <4 x i32> %22, <4 x i32> splat (i32 2147483647)
  %37 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %36, <4 x i32> %9)
  br i1 %20, label %middle.block, label %vector.body, !llvm.loop !13

middle.block:                                     ; preds = %vector.body
  %38 = phi <4 x i32> [ %37, %vector.body ]
  %39 = phi <4 x i32> [ %35, %vector.body ]
  %40 = phi <4 x i32> [ %31, %vector.body ]
  %41 = phi <4 x i32> [ %30, %vector.body ]
  %42 = phi <4 x i32> [ %28, %vector.body ]
  %43 = phi <4 x i32> [ %26, %vector.body ]
  %44 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %43, <4 x i32> %42)
  %45 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %44)
  %46 = freeze i32 %45
  %47 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %39, <4 x i32> %38)
  %48 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %47)
  %49 = freeze i32 %48
  %50 = add <4 x i32> %41, <i32 0, i32 1, i32 2, i32 3>
  %51 = add <4 x i32> %40, <i32 4, i32 5, i32 6, i32 7>
  %52 = insertelement <4 x i32> poison, i32 %46, i64 0
  %53 = shufflevector <4 x i32> %52, <4 x i32> poison, <4 x i32> zeroinitializer
  %54 = icmp eq <4 x i32> %43, %53
  %55 = select <4 x i1> %54, <4 x i32> %50, <4 x i32> splat (i32 -1)
  %56 = icmp eq <4 x i32> %42, %53
  %57 = select <4 x i1> %56, <4 x i32> %51, <4 x i32> splat (i32 -1)
  %58 = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %55, <4 x i32> %57)
  %59 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %58)
  %60 = icmp uge i32 %59, 8
  %61 = sub i32 %59, 8
  %62 = zext i32 %61 to i64
  %63 = select i1 %60, i64 %62, i64 0
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %at.resume = phi i64 [ 0, %entry ], [ %63, %middle.block ]
  %lo.resume = phi i32 [ %first, %entry ], [ %49, %middle.block ]
  %hi.resume = phi i32 [ %first, %entry ], [ %46, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %5, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %hi = phi i32 [ %hi.resume, %scalar.ph ], [ %high, %loop ]
  %lo = phi i32 [ %lo.resume, %scalar.ph ], [ %low, %loop ]
  %at = phi i64 [ %at.resume, %scalar.ph ], [ %place, %loop ]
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
  br i1 %more, label %loop, label %exit, !llvm.loop !14

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_both_ends_from_apart(ptr %a, i64 %n, i32 %first, i32 %second) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_best_of_floats_that_is_stored(ptr %a, i64 %n, float %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i64 @keep_follower_of_the_old_best(ptr %a, i64 %n, i64 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define i32 @keep_two_orders(ptr %a, i64 %n, i32 %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %best, %loop ]
  ret i32 %result
}

define i32 @keep_five_guards(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i32 [ %best, %loop ]
  ret i32 %result
}

define i1 @keep_flag_that_is_stored(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i1 [ %still, %loop ]
  ret i1 %result
}

define float @keep_maxnum_that_is_stored(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ 0.000000e+00, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %best = call float @llvm.maxnum.f32(float %m, float %x)
  store float %best, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @keep_any_other(ptr %a, i64 %n, float %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %leads = fcmp one float %x, %m
  %best = select i1 %leads, float %x, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @keep_ties_on_some_trips(ptr %a, i64 %n, float %start) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @change_greatest_magnitude(float %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = freeze float %start
  %1 = insertelement <4 x float> poison, float %0, i64 0
  %2 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %3 = phi <4 x float> [ %2, %vector.ph ], [ %15, %vector.body ]
  %4 = phi <4 x float> [ %2, %vector.ph ], [ %14, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr @floats, i64 %5
  %x.wide = load <4 x float>, ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <4 x float>, ptr %7, align 4
  %8 = add nuw i64 %index, 8
  %9 = icmp eq i64 %8, 16
  %size.wide = call <4 x float> @llvm.fabs.v4f32(<4 x float> %x.wide)
  %size.wide1 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %x.wide1)
  %10 = freeze <4 x float> %size.wide
  %11 = freeze <4 x float> %size.wide1
  %12 = fcmp ogt <4 x float> %10, %4
  %13 = fcmp ogt <4 x float> %11, %3
  %14 = select <4 x i1> %12, <4 x float> %10, <4 x float> %4
  %15 = select <4 x i1> %13, <4 x float> %11, <4 x float> %3
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !15

middle.block:                                     ; preds = %vector.body
  %16 = phi <4 x float> [ %15, %vector.body ]
  %17 = phi <4 x float> [ %14, %vector.body ]
  %18 = fcmp uno float %0, %0
  %19 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %17, <4 x float> %16)
  %20 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %19)
  %21 = freeze float %20
  %22 = select i1 %18, float %0, float %21
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block
  %m.resume = phi float [ %22, %middle.block ]
  %i.resume = phi i64 [ 16, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %size = call float @llvm.fabs.f32(float %x)
  %leads = fcmp ogt float %size, %m
  %best = select i1 %leads, float %size, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit, !llvm.loop !16

exit:                                             ; preds = %loop
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @change_maxnum(float %start) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = freeze float %start
  %1 = bitcast float %0 to i32
  %2 = and i32 %1, 2143289344
  %3 = icmp eq i32 %2, 2143289344
  %4 = select i1 %3, float 0xFFF0000000000000, float %0
  %5 = bitcast float %4 to i32
  %6 = icmp eq i32 %5, -2147483648
  %7 = select i1 %6, float 0x7FF8000000000000, float %4
  %8 = insertelement <4 x float> poison, float %7, i64 0
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <4 x i32> zeroinitializer
  %10 = insertelement <4 x float> poison, float %4, i64 0
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %12 = phi <4 x float> [ %11, %vector.ph ], [ %34, %vector.stay ]
  %13 = phi <4 x float> [ %11, %vector.ph ], [ %33, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %31, %vector.stay ]
  %14 = mul i64 %index, 4
  %15 = getelementptr i8, ptr @floats, i64 %14
  %x.wide = load <4 x float>, ptr %15, align 4
  %16 = getelementptr i8, ptr %15, i64 16
  %x.wide1 = load <4 x float>, ptr %16, align 4
  %17 = freeze <4 x float> %x.wide
  %18 = freeze <4 x float> %x.wide1
  %19 = fcmp uno <4 x float> %17, %9
  %20 = bitcast <4 x float> %17 to <4 x i32>
  %21 = icmp eq <4 x i32> %20, splat (i32 -2147483648)
  %22 = or <4 x i1> %19, %21
  %23 = fcmp uno <4 x float> %18, %9
  %24 = bitcast <4 x float> %18 to <4 x i32>
  %25 = icmp eq <4 x i32> %24, splat (i32 -2147483648)
  %26 = or <4 x i1> %23, %25
  %27 = freeze <4 x i1> %22
  %28 = freeze <4 x i1> %26
  %29 = or <4 x i1> %27, %28
  %30 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %29)
  br i1 %30, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %31 = add nuw i64 %index, 8
  %32 = icmp eq i64 %31, 16
  %33 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %13, <4 x float> %x.wide)
  %34 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %12, <4 x float> %x.wide1)
  br i1 %32, label %middle.block, label %vector.body, !llvm.loop !17

middle.block:                                     ; preds = %vector.stay
  %35 = phi <4 x float> [ %34, %vector.stay ]
  %36 = phi <4 x float> [ %33, %vector.stay ]
  %37 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %36, <4 x float> %35)
  %38 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %37)
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %39 = phi <4 x float> [ %13, %vector.body ]
  %40 = phi <4 x float> [ %12, %vector.body ]
  %41 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %39, <4 x float> %40)
  %42 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %41)
  %43 = icmp eq i64 %index.lcssa, 0
  %44 = select i1 %43, float %start, float %42
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %vector.early
  %m.resume = phi float [ %44, %vector.early ], [ %38, %middle.block ]
  %i.resume = phi i64 [ %index.lcssa, %vector.early ], [ 16, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr @floats, i64 %i
  %x = load float, ptr %p
  %best = call float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 18
  br i1 %more, label %loop, label %exit, !llvm.loop !18

exit:                                             ; preds = %loop
  %result = phi float [ %best, %loop ]
  ret float %result
}

define float @change_maxnum_from_a_nan(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %4 = phi <4 x float> [ splat (float 0xFFF0000000000000), %vector.ph ], [ %26, %vector.stay ]
  %5 = phi <4 x float> [ splat (float 0xFFF0000000000000), %vector.ph ], [ %25, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %23, %vector.stay ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  %x.wide = load <4 x float>, ptr %7, align 4
  %8 = getelementptr i8, ptr %7, i64 16
  %x.wide1 = load <4 x float>, ptr %8, align 4
  %9 = freeze <4 x float> %x.wide
  %10 = freeze <4 x float> %x.wide1
  %11 = fcmp uno <4 x float> %9, splat (float 0xFFF0000000000000)
  %12 = bitcast <4 x float> %9 to <4 x i32>
  %13 = icmp eq <4 x i32> %12, splat (i32 -2147483648)
  %14 = or <4 x i1> %11, %13
  %15 = fcmp uno <4 x float> %10, splat (float 0xFFF0000000000000)
  %16 = bitcast <4 x float> %10 to <4 x i32>
  %17 = icmp eq <4 x i32> %16, splat (i32 -2147483648)
  %18 = or <4 x i1> %15, %17
  %19 = freeze <4 x i1> %14
  %20 = freeze <4 x i1> %18
  %21 = or <4 x i1> %19, %20
  %22 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %21)
  br i1 %22, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %23 = add nuw i64 %index, 8
  %24 = icmp eq i64 %23, %3
  %25 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %5, <4 x float> %x.wide)
  %26 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %4, <4 x float> %x.wide1)
  br i1 %24, label %middle.block, label %vector.body, !llvm.loop !19

middle.block:                                     ; preds = %vector.stay
  %27 = phi <4 x float> [ %26, %vector.stay ]
  %28 = phi <4 x float> [ %25, %vector.stay ]
  %29 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %28, <4 x float> %27)
  %30 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %29)
  %31 = icmp eq i64 %0, %3
  br i1 %31, label %exit, label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %32 = phi <4 x float> [ %5, %vector.body ]
  %33 = phi <4 x float> [ %4, %vector.body ]
  %34 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %32, <4 x float> %33)
  %35 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %34)
  %36 = icmp eq i64 %index.lcssa, 0
  %37 = select i1 %36, float 0x7FF8000000000000, float %35
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early, %middle.block, %entry
  %m.resume = phi float [ 0x7FF8000000000000, %entry ], [ %30, %middle.block ], [ %37, %vector.early ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ], [ %index.lcssa, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %best = call float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !20

exit:                                             ; preds = %middle.block, %loop
  %result = phi float [ %best, %loop ], [ %30, %middle.block ]
  ret float %result
}

define i1 @change_all(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %16, %vector.body ]
  %5 = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %15, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  %x.wide = load <4 x i32>, ptr %7, align 4
  %8 = getelementptr i8, ptr %7, i64 16
  %x.wide1 = load <4 x i32>, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %3
  %positive.wide = icmp sgt <4 x i32> %x.wide, zeroinitializer
  %positive.wide1 = icmp sgt <4 x i32> %x.wide1, zeroinitializer
  %11 = freeze <4 x i1> %positive.wide
  %12 = freeze <4 x i1> %positive.wide1
  %13 = select <4 x i1> %11, <4 x i1> zeroinitializer, <4 x i1> splat (i1 true)
  %14 = select <4 x i1> %12, <4 x i1> zeroinitializer, <4 x i1> splat (i1 true)
  %15 = or <4 x i1> %5, %13
  %16 = or <4 x i1> %4, %14
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !21

middle.block:                                     ; preds = %vector.body
  %17 = phi <4 x i1> [ %16, %vector.body ]
  %18 = phi <4 x i1> [ %15, %vector.body ]
  %19 = or <4 x i1> %18, %17
  %20 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %19)
  %21 = select i1 %20, i1 false, i1 true
  %22 = icmp eq i64 %0, %3
  br i1 %22, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %ok.resume = phi i1 [ true, %entry ], [ %21, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %ok = phi i1 [ %ok.resume, %scalar.ph ], [ %still, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %positive = icmp sgt i32 %x, 0
  %still = select i1 %ok, i1 %positive, i1 false
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !22

exit:                                             ; preds = %middle.block, %loop
  %result = phi i1 [ %still, %loop ], [ %21, %middle.block ]
  ret i1 %result
}

define i32 @change_any_in_an_integer(ptr %a, i64 %n, i32 %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %16, %vector.body ]
  %5 = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %15, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.body ]
  %6 = mul i64 %index, 4
  %7 = getelementptr i8, ptr %a, i64 %6
  %x.wide = load <4 x i32>, ptr %7, align 4
  %8 = getelementptr i8, ptr %7, i64 16
  %x.wide1 = load <4 x i32>, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %3
  %hit.wide = icmp eq <4 x i32> %x.wide, splat (i32 3)
  %hit.wide1 = icmp eq <4 x i32> %x.wide1, splat (i32 3)
  %11 = freeze <4 x i1> %hit.wide
  %12 = freeze <4 x i1> %hit.wide1
  %13 = select <4 x i1> %11, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %14 = select <4 x i1> %12, <4 x i1> splat (i1 true), <4 x i1> zeroinitializer
  %15 = or <4 x i1> %5, %13
  %16 = or <4 x i1> %4, %14
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !23

middle.block:                                     ; preds = %vector.body
  %17 = phi <4 x i1> [ %16, %vector.body ]
  %18 = phi <4 x i1> [ %15, %vector.body ]
  %19 = or <4 x i1> %18, %17
  %20 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %19)
  %21 = icmp ne i32 %start, 0
  %22 = select i1 %20, i1 true, i1 %21
  %23 = zext i1 %22 to i32
  %24 = icmp eq i64 %0, %3
  br i1 %24, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %r.resume = phi i32 [ %start, %entry ], [ %23, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %r = phi i32 [ %r.resume, %scalar.ph ], [ %wide, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %had = icmp ne i32 %r, 0
  %hit = icmp eq i32 %x, 3
  %found = select i1 %had, i1 true, i1 %hit
  %wide = zext i1 %found to i32
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !24

exit:                                             ; preds = %middle.block, %loop
  %result = phi i32 [ %wide, %loop ], [ %23, %middle.block ]
  ret i32 %result
}

define i1 @keep_flag_that_turns_back(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i1 [ %then, %loop ]
  ret i1 %result
}

; Function Attrs: optsize
define i64 @keep_for_size(ptr %a, i64 %n, i32 %start) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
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

exit:                                             ; preds = %loop
  %result = phi i64 [ %place, %loop ]
  ret i64 %result
}

define float @change_maxnum_of_zeros(ptr %a, i64 %n, float %start) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 8
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 8
  %3 = sub i64 %0, %2
  %4 = freeze float %start
  %5 = bitcast float %4 to i32
  %6 = and i32 %5, 2143289344
  %7 = icmp eq i32 %6, 2143289344
  %8 = select i1 %7, float 0xFFF0000000000000, float %4
  %9 = bitcast float %8 to i32
  %10 = icmp eq i32 %9, -2147483648
  %11 = select i1 %10, float 0x7FF8000000000000, float %8
  %12 = insertelement <4 x float> poison, float %11, i64 0
  %13 = shufflevector <4 x float> %12, <4 x float> poison, <4 x i32> zeroinitializer
  %14 = insertelement <4 x float> poison, float %8, i64 0
  %15 = shufflevector <4 x float> %14, <4 x float> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %16 = phi <4 x float> [ %15, %vector.ph ], [ %38, %vector.stay ]
  %17 = phi <4 x float> [ %15, %vector.ph ], [ %37, %vector.stay ]
  %index = phi i64 [ 0, %vector.ph ], [ %35, %vector.stay ]
  %18 = mul i64 %index, 4
  %19 = getelementptr i8, ptr %a, i64 %18
  %x.wide = load <4 x float>, ptr %19, align 4
  %20 = getelementptr i8, ptr %19, i64 16
  %x.wide1 = load <4 x float>, ptr %20, align 4
  %21 = freeze <4 x float> %x.wide
  %22 = freeze <4 x float> %x.wide1
  %23 = fcmp uno <4 x float> %21, %13
  %24 = bitcast <4 x float> %21 to <4 x i32>
  %25 = icmp eq <4 x i32> %24, splat (i32 -2147483648)
  %26 = or <4 x i1> %23, %25
  %27 = fcmp uno <4 x float> %22, %13
  %28 = bitcast <4 x float> %22 to <4 x i32>
  %29 = icmp eq <4 x i32> %28, splat (i32 -2147483648)
  %30 = or <4 x i1> %27, %29
  %31 = freeze <4 x i1> %26
  %32 = freeze <4 x i1> %30
  %33 = or <4 x i1> %31, %32
  %34 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %33)
  br i1 %34, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %35 = add nuw i64 %index, 8
  %36 = icmp eq i64 %35, %3
  %37 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %17, <4 x float> %x.wide)
  %38 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %16, <4 x float> %x.wide1)
  br i1 %36, label %middle.block, label %vector.body, !llvm.loop !25

middle.block:                                     ; preds = %vector.stay
  %39 = phi <4 x float> [ %38, %vector.stay ]
  %40 = phi <4 x float> [ %37, %vector.stay ]
  %41 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %40, <4 x float> %39)
  %42 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %41)
  %43 = icmp eq i64 %0, %3
  br i1 %43, label %exit, label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %44 = phi <4 x float> [ %17, %vector.body ]
  %45 = phi <4 x float> [ %16, %vector.body ]
  %46 = call nnan <4 x float> @llvm.maxnum.v4f32(<4 x float> %44, <4 x float> %45)
  %47 = call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %46)
  %48 = icmp eq i64 %index.lcssa, 0
  %49 = select i1 %48, float %start, float %47
  br label %scalar.ph

scalar.ph:                                        ; preds = %vector.early, %middle.block, %entry
  %m.resume = phi float [ %start, %entry ], [ %42, %middle.block ], [ %49, %vector.early ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ], [ %index.lcssa, %vector.early ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %max, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %max = call nnan float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !26

exit:                                             ; preds = %middle.block, %loop
  %max.lcssa = phi float [ %max, %loop ], [ %42, %middle.block ]
  ret float %max.lcssa
}

define float @keep_maxnum_of_flushed_numbers(ptr %a, i64 %n, float %start) #1 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %m = phi float [ %start, %entry ], [ %max, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %max = call float @llvm.maxnum.f32(float %m, float %x)
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi float [ %max, %loop ]
  ret float %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fabs.v4f32(<4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i16> @llvm.umax.v4i16(<4 x i16>, <4 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.umax.v4i32(<4 x i32>, <4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.umin.v4i32(<4 x i32>, <4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smin.v4i32(<4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.vector.reduce.umax.v4i16(<4 x i16>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umin.v4i32(<4 x i32>) #2

attributes #0 = { optsize }
attributes #1 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1}
!9 = distinct !{!9, !1, !2}
!10 = distinct !{!10, !1}
!11 = distinct !{!11, !1, !2}
!12 = distinct !{!12, !1}
!13 = distinct !{!13, !1, !2}
!14 = distinct !{!14, !1}
!15 = distinct !{!15, !1, !2}
!16 = distinct !{!16, !1}
!17 = distinct !{!17, !1, !2}
!18 = distinct !{!18, !1}
!19 = distinct !{!19, !1, !2}
!20 = distinct !{!20, !1}
!21 = distinct !{!21, !1, !2}
!22 = distinct !{!22, !1}
!23 = distinct !{!23, !1, !2}
!24 = distinct !{!24, !1}
!25 = distinct !{!25, !1, !2}
!26 = distinct !{!26, !1}
; @change_first_least, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum and a value that goes with the best so far
; @change_last_greatest, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum and a value that goes with the best so far
; @change_first_zero, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum that treats NaNs as the source does and a value that goes with the best so far
; @change_unordered, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum that treats NaNs as the source does and a value that goes with the best so far
; @change_greatest_of_the_chosen, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum
; @change_load_by_the_leader, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum and a value that goes with the best so far
; @keep_load_by_the_leader_and_a_store, loop %loop: loop-vectorize: each trip computes %m from its value on the trip before, in a way that lanes cannot share
; @change_both_ends, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum and a value that goes with the best so far
; @keep_both_ends_from_apart, loop %loop: loop-vectorize: each trip computes %hi from its value on the trip before, in a way that lanes cannot share
; @keep_best_of_floats_that_is_stored, loop %loop: loop-vectorize: %m is a running minimum or maximum, whose value each trip needs
; @keep_follower_of_the_old_best, loop %loop: loop-vectorize: each trip computes %m from its value on the trip before, in a way that lanes cannot share
; @keep_two_orders, loop %loop: loop-vectorize: each trip computes %m from its value on the trip before, in a way that lanes cannot share
; @keep_five_guards, loop %loop: loop-vectorize: each trip computes %m from its value on the trip before, in a way that lanes cannot share
; @keep_flag_that_is_stored, loop %loop: loop-vectorize: each trip computes %ok from its value on the trip before, in a way that lanes cannot share
; @keep_maxnum_that_is_stored, loop %loop: loop-vectorize: %m is a running minimum or maximum, whose value each trip needs
; @keep_any_other, loop %loop: loop-vectorize: %m is a floating-point minimum or maximum, which NaNs and signed zeros make depend on the order of the trips
; @keep_ties_on_some_trips, loop %loop: loop-vectorize: each trip computes %m from its value on the trip before, in a way that lanes cannot share
; @change_greatest_magnitude, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum that treats NaNs as the source does
; @change_maxnum, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum that treats NaNs as the source does
; @change_maxnum_from_a_nan, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum that treats NaNs as the source does
; @change_all, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a flag
; @change_any_in_an_integer, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a flag
; @keep_flag_that_turns_back, loop %loop: loop-vectorize: each trip computes %on from its value on the trip before, in a way that lanes cannot share
; @keep_for_size, loop %loop: loop-vectorize: it is optimised for size, and would grow in vectors, with a minimum or maximum and a value that goes with the best so far
; @change_maxnum_of_zeros, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with a minimum or maximum that treats NaNs as the source does
; @keep_maxnum_of_flushed_numbers, loop %loop: loop-vectorize: %m is a floating-point minimum or maximum, which NaNs and signed zeros make depend on the order of the trips
