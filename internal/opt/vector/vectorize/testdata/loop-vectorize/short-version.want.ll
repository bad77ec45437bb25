target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_left_by_splitting(ptr noalias %a, ptr noalias %b, i64 %n) #0 {
entry:
  %few = and i64 %n, 15
  %0 = call i64 @llvm.umax.i64(i64 %few, i64 1)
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
  %5 = mul i64 %index, 1
  %6 = getelementptr i8, ptr %b, i64 %5
  %x.wide = load <8 x i8>, ptr %6, align 1
  %y.wide = zext <8 x i8> %x.wide to <8 x i32>
  %7 = mul i64 %index, 4
  %8 = getelementptr i8, ptr %a, i64 %7
  store <8 x i32> %y.wide, ptr %8, align 4
  %9 = add nuw i64 %index, 8
  %10 = icmp eq i64 %9, %4
  br i1 %10, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %11 = icmp eq i64 %0, %4
  br i1 %11, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %12 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  br label %vector.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %13 = sub i64 %0, 4
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %14 = phi i64 [ %12, %vector.ph1 ], [ %20, %vector.body1 ]
  %index1 = call i64 @llvm.umin.i64(i64 %14, i64 %13)
  %15 = icmp uge i64 %14, %13
  %16 = mul i64 %index1, 1
  %17 = getelementptr i8, ptr %b, i64 %16
  %x.wide1 = load <4 x i8>, ptr %17, align 1
  %y.wide1 = zext <4 x i8> %x.wide1 to <4 x i32>
  %18 = mul i64 %index1, 4
  %19 = getelementptr i8, ptr %a, i64 %18
  store <4 x i32> %y.wide1, ptr %19, align 4
  %20 = add i64 %14, 4
  br i1 %15, label %middle.block1, label %vector.body1, !llvm.loop !4

middle.block1:                                    ; preds = %vector.body1
  %21 = icmp eq i64 %0, %0
  br label %exit

scalar.ph1:                                       ; preds = %entry
  %i.resume1 = phi i64 [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %y = zext i8 %x to i32
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %few
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  ret void
}

define void @keep_short_as_written(ptr noalias %a, ptr noalias %b, i64 %n) #0 {
entry:
  %few = and i64 %n, 15
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %y = zext i8 %x to i32
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %few
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

attributes #0 = { "target-features"="+avx2" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2, !3}
!1 = !{!"llvm.loop.split.done"}
!2 = !{!"llvm.loop.isvectorized", i32 1}
!3 = !{!"llvm.loop.unroll.runtime.disable"}
!4 = distinct !{!4, !1, !2, !3}
!5 = distinct !{!5, !1, !2, !3}
; @change_left_by_splitting, loop %loop: loop-vectorize: vectorised with 8 lanes, then 4 lanes, of which the last overlap
; @keep_short_as_written, loop %loop: loop-vectorize: its trips, or the types that it works on, fill no vector
