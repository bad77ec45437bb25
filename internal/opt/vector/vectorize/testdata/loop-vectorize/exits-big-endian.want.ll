target datalayout = "E-m:e-i64:64-n32:64"
target triple = "powerpc64-linux-gnu"

@table = global [20 x i32] [i32 3, i32 10, i32 17, i32 1, i32 8, i32 15, i32 22, i32 6, i32 13, i32 20, i32 4, i32 11, i32 18, i32 2, i32 9, i32 16, i32 0, i32 7, i32 14, i32 21]

define i64 @change_search(i32 %k) {
entry:
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  %0 = insertelement <4 x i32> poison, i32 %k, i64 0
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.stay, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %9, %vector.stay ]
  %2 = mul i64 %index, 4
  %3 = getelementptr i8, ptr @table, i64 %2
  %x.wide = load <4 x i32>, ptr %3, align 4
  %4 = getelementptr i8, ptr %3, i64 16
  %x.wide1 = load <4 x i32>, ptr %4, align 4
  %hit.wide = icmp eq <4 x i32> %x.wide, %1
  %hit.wide1 = icmp eq <4 x i32> %x.wide1, %1
  %5 = freeze <4 x i1> %hit.wide
  %6 = freeze <4 x i1> %hit.wide1
  %7 = or <4 x i1> %5, %6
  %8 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %7)
  br i1 %8, label %vector.early, label %vector.stay

vector.stay:                                      ; preds = %vector.body
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, 16
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.stay
  br label %scalar.ph

vector.early:                                     ; preds = %vector.body
  %11 = phi <4 x i1> [ %6, %vector.body ]
  %12 = phi <4 x i1> [ %5, %vector.body ]
  %index.lcssa = phi i64 [ %index, %vector.body ]
  %13 = shufflevector <4 x i1> %12, <4 x i1> %11, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %14 = shufflevector <8 x i1> %13, <8 x i1> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %15 = bitcast <8 x i1> %14 to i8
  %16 = call i8 @llvm.ctlz.i8(i8 %15, i1 true)
  %17 = zext i8 %16 to i64
  %18 = add i64 %index.lcssa, %17
  br label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %vector.early
  %i.resume = phi i64 [ %18, %vector.early ], [ 16, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr @table, i64 %i
  %x = load i32, ptr %p
  %hit = icmp eq i32 %x, %k
  br i1 %hit, label %exit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 20
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %latch, %loop
  %at = phi i64 [ %i, %loop ], [ -1, %latch ]
  ret i64 %at
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ctlz.i8(i8, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
; @change_search, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, with an early exit
