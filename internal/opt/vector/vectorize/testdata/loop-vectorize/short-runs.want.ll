target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_two_parts(ptr noalias %a, i8 %j, i8 %count) #0 {
entry:
  %k = sext i8 %j to i64
  %few = and i8 %count, 31
  %trips = zext i8 %few to i64
  %0 = add i64 %trips, 1
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %entry1, label %scalar.ph2

entry1:                                           ; preds = %entry
  %2 = icmp uge i64 %0, 16
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %3 = urem i64 %0, 16
  %4 = sub i64 %0, %3
  %5 = trunc i64 %k to i32
  %6 = insertelement <8 x i32> poison, i32 %5, i64 0
  %7 = shufflevector <8 x i32> %6, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %i.wide = phi <8 x i32> [ <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>, %vector.ph ], [ %14, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %8 = add <8 x i32> %i.wide, splat (i32 8)
  %test.wide = icmp eq <8 x i32> %i.wide, %7
  %test.wide1 = icmp eq <8 x i32> %8, %7
  %x.wide = select <8 x i1> %test.wide, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %x.wide1 = select <8 x i1> %test.wide1, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %9 = mul i64 %index, 4
  %10 = getelementptr i8, ptr %a, i64 %9
  store <8 x i32> %x.wide, ptr %10, align 4
  %11 = getelementptr i8, ptr %10, i64 32
  store <8 x i32> %x.wide1, ptr %11, align 4
  %12 = add nuw i64 %index, 16
  %13 = icmp eq i64 %12, %4
  %14 = add <8 x i32> %8, splat (i32 8)
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %15 = icmp eq i64 %0, %4
  br i1 %15, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %16 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %t.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %17 = icmp uge i64 %0, 8
  br i1 %17, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %18 = sub i64 %0, 8
  %19 = trunc i64 %k to i32
  %20 = insertelement <8 x i32> poison, i32 %19, i64 0
  %21 = shufflevector <8 x i32> %20, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %22 = phi i64 [ %16, %vector.ph1 ], [ %30, %vector.body1 ]
  %index1 = call i64 @llvm.umin.i64(i64 %22, i64 %18)
  %23 = icmp uge i64 %22, %18
  %24 = trunc i64 %index1 to i32
  %25 = insertelement <8 x i32> poison, i32 %24, i64 0
  %26 = shufflevector <8 x i32> %25, <8 x i32> poison, <8 x i32> zeroinitializer
  %27 = add <8 x i32> %26, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %test.wide2 = icmp eq <8 x i32> %27, %21
  %x.wide2 = select <8 x i1> %test.wide2, <8 x i32> splat (i32 1), <8 x i32> splat (i32 5)
  %28 = mul i64 %index1, 4
  %29 = getelementptr i8, ptr %a, i64 %28
  store <8 x i32> %x.wide2, ptr %29, align 4
  %30 = add i64 %22, 8
  br i1 %23, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %31 = icmp eq i64 %0, %0
  br label %exit

scalar.ph1:                                       ; preds = %scalar.ph
  %32 = phi i64 [ %16, %scalar.ph ]
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ]
  %t.resume1 = phi i64 [ %t.resume, %scalar.ph ]
  br label %vector.ph2

vector.ph2:                                       ; preds = %scalar.ph1
  %33 = sub i64 %0, 4
  %34 = trunc i64 %k to i32
  %35 = insertelement <4 x i32> poison, i32 %34, i64 0
  %36 = shufflevector <4 x i32> %35, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body2

vector.body2:                                     ; preds = %vector.body2, %vector.ph2
  %37 = phi i64 [ %32, %vector.ph2 ], [ %45, %vector.body2 ]
  %index2 = call i64 @llvm.umin.i64(i64 %37, i64 %33)
  %38 = icmp uge i64 %37, %33
  %39 = trunc i64 %index2 to i32
  %40 = insertelement <4 x i32> poison, i32 %39, i64 0
  %41 = shufflevector <4 x i32> %40, <4 x i32> poison, <4 x i32> zeroinitializer
  %42 = add <4 x i32> %41, <i32 0, i32 1, i32 2, i32 3>
  %test.wide3 = icmp eq <4 x i32> %42, %36
  %x.wide3 = select <4 x i1> %test.wide3, <4 x i32> splat (i32 1), <4 x i32> splat (i32 5)
  %43 = mul i64 %index2, 4
  %44 = getelementptr i8, ptr %a, i64 %43
  store <4 x i32> %x.wide3, ptr %44, align 4
  %45 = add i64 %37, 4
  br i1 %38, label %middle.block2, label %vector.body2, !llvm.loop !4

middle.block2:                                    ; preds = %vector.body2
  %46 = icmp eq i64 %0, %0
  br label %exit

scalar.ph2:                                       ; preds = %entry
  %i.resume2 = phi i64 [ 0, %entry ]
  %t.resume2 = phi i64 [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph2, %loop
  %t = phi i64 [ %t.resume2, %scalar.ph2 ], [ %next, %loop ]
  %i = phi i64 [ %i.resume2, %scalar.ph2 ], [ %i.next, %loop ]
  %test = icmp eq i64 %i, %k
  %x = select i1 %test, i32 1, i32 5
  %p = getelementptr inbounds i32, ptr %a, i64 %t
  store i32 %x, ptr %p
  %i.next = add i64 %i, 1
  %next = add nuw nsw i64 %t, 1
  %more = icmp ult i64 %t, %trips
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block2, %middle.block1, %middle.block, %loop
  ret void
}

define float @change_maximum(ptr %a, i8 %count, float %start) #0 {
entry:
  %n = zext i8 %count to i64
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 96
  br i1 %1, label %vector.ph, label %scalar.ph, !prof !6

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 32
  %3 = sub i64 %0, %2
  %4 = freeze float %start
  %5 = insertelement <8 x float> poison, float %4, i64 0
  %6 = shufflevector <8 x float> %5, <8 x float> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %7 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %39, %vector.body ]
  %8 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %38, %vector.body ]
  %9 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %37, %vector.body ]
  %10 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %36, %vector.body ]
  %11 = phi <8 x i32> [ splat (i32 32), %vector.ph ], [ %35, %vector.body ]
  %12 = phi <8 x float> [ %6, %vector.ph ], [ %34, %vector.body ]
  %13 = phi <8 x float> [ %6, %vector.ph ], [ %33, %vector.body ]
  %14 = phi <8 x float> [ %6, %vector.ph ], [ %32, %vector.body ]
  %15 = phi <8 x float> [ %6, %vector.ph ], [ %31, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %21, %vector.body ]
  %16 = mul i64 %index, 4
  %17 = getelementptr i8, ptr %a, i64 %16
  %x.wide = load <8 x float>, ptr %17, align 4
  %18 = getelementptr i8, ptr %17, i64 32
  %x.wide1 = load <8 x float>, ptr %18, align 4
  %19 = getelementptr i8, ptr %17, i64 64
  %x.wide2 = load <8 x float>, ptr %19, align 4
  %20 = getelementptr i8, ptr %17, i64 96
  %x.wide3 = load <8 x float>, ptr %20, align 4
  %21 = add nuw i64 %index, 32
  %22 = icmp eq i64 %21, %3
  %23 = freeze <8 x float> %x.wide
  %24 = freeze <8 x float> %x.wide1
  %25 = freeze <8 x float> %x.wide2
  %26 = freeze <8 x float> %x.wide3
  %27 = fcmp ogt <8 x float> %23, %15
  %28 = fcmp ogt <8 x float> %24, %14
  %29 = fcmp ogt <8 x float> %25, %13
  %30 = fcmp ogt <8 x float> %26, %12
  %31 = select <8 x i1> %27, <8 x float> %23, <8 x float> %15
  %32 = select <8 x i1> %28, <8 x float> %24, <8 x float> %14
  %33 = select <8 x i1> %29, <8 x float> %25, <8 x float> %13
  %34 = select <8 x i1> %30, <8 x float> %26, <8 x float> %12
  %35 = add <8 x i32> %11, splat (i32 32)
  %36 = select <8 x i1> %27, <8 x i32> %11, <8 x i32> %10
  %37 = select <8 x i1> %28, <8 x i32> %11, <8 x i32> %9
  %38 = select <8 x i1> %29, <8 x i32> %11, <8 x i32> %8
  %39 = select <8 x i1> %30, <8 x i32> %11, <8 x i32> %7
  br i1 %22, label %middle.block, label %vector.body, !llvm.loop !7

middle.block:                                     ; preds = %vector.body
  %40 = phi <8 x i32> [ %39, %vector.body ]
  %41 = phi <8 x i32> [ %38, %vector.body ]
  %42 = phi <8 x i32> [ %37, %vector.body ]
  %43 = phi <8 x i32> [ %36, %vector.body ]
  %44 = phi <8 x float> [ %34, %vector.body ]
  %45 = phi <8 x float> [ %33, %vector.body ]
  %46 = phi <8 x float> [ %32, %vector.body ]
  %47 = phi <8 x float> [ %31, %vector.body ]
  %48 = add <8 x i32> %43, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %49 = add <8 x i32> %42, <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %50 = add <8 x i32> %41, <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %51 = add <8 x i32> %40, <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %52 = call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %47, <8 x float> %46)
  %53 = call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %52, <8 x float> %45)
  %54 = call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %53, <8 x float> %44)
  %55 = call nnan nsz float @llvm.vector.reduce.fmax.v8f32(<8 x float> %54)
  %56 = freeze float %55
  %57 = insertelement <8 x float> poison, float %56, i64 0
  %58 = shufflevector <8 x float> %57, <8 x float> poison, <8 x i32> zeroinitializer
  %59 = fcmp ueq <8 x float> %47, %58
  %60 = select <8 x i1> %59, <8 x i32> %48, <8 x i32> splat (i32 -1)
  %61 = fcmp ueq <8 x float> %46, %58
  %62 = select <8 x i1> %61, <8 x i32> %49, <8 x i32> splat (i32 -1)
  %63 = fcmp ueq <8 x float> %45, %58
  %64 = select <8 x i1> %63, <8 x i32> %50, <8 x i32> splat (i32 -1)
  %65 = fcmp ueq <8 x float> %44, %58
  %66 = select <8 x i1> %65, <8 x i32> %51, <8 x i32> splat (i32 -1)
  %67 = call <8 x i32> @llvm.umin.v8i32(<8 x i32> %60, <8 x i32> %62)
  %68 = call <8 x i32> @llvm.umin.v8i32(<8 x i32> %67, <8 x i32> %64)
  %69 = call <8 x i32> @llvm.umin.v8i32(<8 x i32> %68, <8 x i32> %66)
  %70 = call i32 @llvm.vector.reduce.umin.v8i32(<8 x i32> %69)
  %71 = insertelement <8 x i32> poison, i32 %70, i64 0
  %72 = shufflevector <8 x i32> %71, <8 x i32> poison, <8 x i32> zeroinitializer
  %73 = add <8 x i32> %42, <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %74 = icmp eq <8 x i32> %73, %72
  %75 = select <8 x i1> %74, <8 x float> %46, <8 x float> %47
  %76 = add <8 x i32> %41, <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %77 = icmp eq <8 x i32> %76, %72
  %78 = select <8 x i1> %77, <8 x float> %45, <8 x float> %75
  %79 = add <8 x i32> %40, <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %80 = icmp eq <8 x i32> %79, %72
  %81 = select <8 x i1> %80, <8 x float> %44, <8 x float> %78
  %82 = shufflevector <8 x float> %81, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %83 = shufflevector <8 x float> %81, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %84 = and i32 %70, 7
  %85 = insertelement <4 x i32> poison, i32 %84, i64 0
  %86 = shufflevector <4 x i32> %85, <4 x i32> poison, <4 x i32> zeroinitializer
  %87 = icmp eq <4 x i32> %86, <i32 0, i32 1, i32 2, i32 3>
  %88 = select <4 x i1> %87, <4 x float> %82, <4 x float> %83
  %89 = and i32 %70, 3
  %90 = extractelement <4 x float> %88, i32 %89
  %91 = icmp eq i64 %0, %3
  br i1 %91, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %m.resume = phi float [ %start, %entry ], [ %90, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %m = phi float [ %m.resume, %scalar.ph ], [ %best, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %beats = fcmp ogt float %x, %m
  %best = select i1 %beats, float %x, float %m
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !8

exit:                                             ; preds = %middle.block, %loop
  %best.lcssa = phi float [ %best, %loop ], [ %90, %middle.block ]
  ret float %best.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.maxnum.v8f32(<8 x float>, <8 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i32> @llvm.umin.v8i32(<8 x i32>, <8 x i32>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v8f32(<8 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umin.v8i32(<8 x i32>) #1

attributes #0 = { "target-features"="+avx2" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = !{!"branch_weights", i32 2, i32 3}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1}
; @change_two_parts, loop %loop: loop-vectorize: vectorised with 8 lanes, interleaved 2 times, then 8 lanes, then 4 lanes, of which the last overlap
; @change_maximum, loop %loop: loop-vectorize: vectorised with 8 lanes, interleaved 4 times, with a minimum or maximum that treats NaNs as the source does
