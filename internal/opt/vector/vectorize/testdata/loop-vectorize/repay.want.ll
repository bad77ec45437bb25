target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define float @change_maximum(ptr %a, ptr noalias %b, i64 %n, float %start) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = call i64 @llvm.umin.i64(i64 %1, i64 4294965247)
  %3 = icmp uge i64 %2, 96
  br i1 %3, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %2, 32
  %5 = sub i64 %2, %4
  %6 = freeze float %start
  %7 = insertelement <8 x float> poison, float %6, i64 0
  %8 = shufflevector <8 x float> %7, <8 x float> poison, <8 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %9 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %41, %vector.body ]
  %10 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %40, %vector.body ]
  %11 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %39, %vector.body ]
  %12 = phi <8 x i32> [ zeroinitializer, %vector.ph ], [ %38, %vector.body ]
  %13 = phi <8 x i32> [ splat (i32 32), %vector.ph ], [ %37, %vector.body ]
  %14 = phi <8 x float> [ %8, %vector.ph ], [ %36, %vector.body ]
  %15 = phi <8 x float> [ %8, %vector.ph ], [ %35, %vector.body ]
  %16 = phi <8 x float> [ %8, %vector.ph ], [ %34, %vector.body ]
  %17 = phi <8 x float> [ %8, %vector.ph ], [ %33, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %23, %vector.body ]
  %18 = mul i64 %index, 4
  %19 = getelementptr i8, ptr %a, i64 %18
  %x.wide = load <8 x float>, ptr %19, align 4
  %20 = getelementptr i8, ptr %19, i64 32
  %x.wide1 = load <8 x float>, ptr %20, align 4
  %21 = getelementptr i8, ptr %19, i64 64
  %x.wide2 = load <8 x float>, ptr %21, align 4
  %22 = getelementptr i8, ptr %19, i64 96
  %x.wide3 = load <8 x float>, ptr %22, align 4
  %23 = add nuw i64 %index, 32
  %24 = icmp eq i64 %23, %5
  %25 = freeze <8 x float> %x.wide
  %26 = freeze <8 x float> %x.wide1
  %27 = freeze <8 x float> %x.wide2
  %28 = freeze <8 x float> %x.wide3
  %29 = fcmp ogt <8 x float> %25, %17
  %30 = fcmp ogt <8 x float> %26, %16
  %31 = fcmp ogt <8 x float> %27, %15
  %32 = fcmp ogt <8 x float> %28, %14
  %33 = select <8 x i1> %29, <8 x float> %25, <8 x float> %17
  %34 = select <8 x i1> %30, <8 x float> %26, <8 x float> %16
  %35 = select <8 x i1> %31, <8 x float> %27, <8 x float> %15
  %36 = select <8 x i1> %32, <8 x float> %28, <8 x float> %14
  %37 = add <8 x i32> %13, splat (i32 32)
  %38 = select <8 x i1> %29, <8 x i32> %13, <8 x i32> %12
  %39 = select <8 x i1> %30, <8 x i32> %13, <8 x i32> %11
  %40 = select <8 x i1> %31, <8 x i32> %13, <8 x i32> %10
  %41 = select <8 x i1> %32, <8 x i32> %13, <8 x i32> %9
  br i1 %24, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %42 = phi <8 x i32> [ %41, %vector.body ]
  %43 = phi <8 x i32> [ %40, %vector.body ]
  %44 = phi <8 x i32> [ %39, %vector.body ]
  %45 = phi <8 x i32> [ %38, %vector.body ]
  %46 = phi <8 x float> [ %36, %vector.body ]
  %47 = phi <8 x float> [ %35, %vector.body ]
  %48 = phi <8 x float> [ %34, %vector.body ]
  %49 = phi <8 x float> [ %33, %vector.body ]
  %50 = add <8 x i32> %45, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %51 = add <8 x i32> %44, <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %52 = add <8 x i32> %43, <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %53 = add <8 x i32> %42, <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %54 = call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %49, <8 x float> %48)
  %55 = call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %54, <8 x float> %47)
  %56 = call nnan nsz <8 x float> @llvm.maxnum.v8f32(<8 x float> %55, <8 x float> %46)
  %57 = call nnan nsz float @llvm.vector.reduce.fmax.v8f32(<8 x float> %56)
  %58 = freeze float %57
  %59 = insertelement <8 x float> poison, float %58, i64 0
  %60 = shufflevector <8 x float> %59, <8 x float> poison, <8 x i32> zeroinitializer
  %61 = fcmp ueq <8 x float> %49, %60
  %62 = select <8 x i1> %61, <8 x i32> %50, <8 x i32> splat (i32 -1)
  %63 = fcmp ueq <8 x float> %48, %60
  %64 = select <8 x i1> %63, <8 x i32> %51, <8 x i32> splat (i32 -1)
  %65 = fcmp ueq <8 x float> %47, %60
  %66 = select <8 x i1> %65, <8 x i32> %52, <8 x i32> splat (i32 -1)
  %67 = fcmp ueq <8 x float> %46, %60
  %68 = select <8 x i1> %67, <8 x i32> %53, <8 x i32> splat (i32 -1)
  %69 = call <8 x i32> @llvm.umin.v8i32(<8 x i32> %62, <8 x i32> %64)
  %70 = call <8 x i32> @llvm.umin.v8i32(<8 x i32> %69, <8 x i32> %66)
  %71 = call <8 x i32> @llvm.umin.v8i32(<8 x i32> %70, <8 x i32> %68)
  %72 = call i32 @llvm.vector.reduce.umin.v8i32(<8 x i32> %71)
  %73 = insertelement <8 x i32> poison, i32 %72, i64 0
  %74 = shufflevector <8 x i32> %73, <8 x i32> poison, <8 x i32> zeroinitializer
  %75 = add <8 x i32> %44, <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %76 = icmp eq <8 x i32> %75, %74
  %77 = select <8 x i1> %76, <8 x float> %48, <8 x float> %49
  %78 = add <8 x i32> %43, <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %79 = icmp eq <8 x i32> %78, %74
  %80 = select <8 x i1> %79, <8 x float> %47, <8 x float> %77
  %81 = add <8 x i32> %42, <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %82 = icmp eq <8 x i32> %81, %74
  %83 = select <8 x i1> %82, <8 x float> %46, <8 x float> %80
  %84 = and i32 %72, 7
  %85 = extractelement <8 x float> %83, i32 %84
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %h.resume = phi float [ %start, %entry ], [ %85, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %5, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %h = phi float [ %h.resume, %scalar.ph ], [ %new, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %beats = fcmp ogt float %x, %h
  %new = select i1 %beats, float %x, float %h
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %loop
  %result = phi float [ %new, %loop ]
  ret float %result
}

define float @keep_maximum_of_forty(ptr %a, ptr noalias %b, i64 %n, float %start) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi float [ %start, %entry ], [ %new, %loop ]
  %p = getelementptr inbounds float, ptr %a, i64 %i
  %x = load float, ptr %p
  %beats = fcmp ogt float %x, %h
  %new = select i1 %beats, float %x, float %h
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 40
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi float [ %new, %loop ]
  ret float %result
}

define i32 @keep_digits(ptr %a, ptr noalias %b, i64 %n, i32 %start) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %h = phi i32 [ %start, %entry ], [ %new, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %scaled = mul i32 %h, 10
  %new = add i32 %scaled, %x
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %result = phi i32 [ %new, %loop ]
  ret i32 %result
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
!3 = distinct !{!3, !1}
; @change_maximum, loop %loop: loop-vectorize: vectorised with 8 lanes, interleaved 4 times, with a minimum or maximum that treats NaNs as the source does
; @keep_maximum_of_forty, loop %loop: loop-vectorize: it makes at most 40 trips, and it takes 64 to pay for combining the lanes
; @keep_digits, loop %loop: loop-vectorize: each trip shifts bits out of %h, so there are likely to be few
