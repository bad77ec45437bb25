target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_column(ptr %a, i64 %n) {
entry:
  %0 = shl i64 %n, 2
  %1 = add i64 %0, 3
  %2 = icmp uge i64 %1, 7
  %3 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %4 = icmp uge i64 %3, 4
  %5 = select i1 %4, i1 %2, i1 false
  br i1 %5, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %6 = urem i64 %3, 4
  %7 = sub i64 %3, %6
  %8 = mul i64 %0, 0
  %9 = mul i64 %0, 1
  %10 = mul i64 %0, 2
  %11 = mul i64 %0, 3
  %12 = mul i64 %0, 0
  %13 = mul i64 %0, 1
  %14 = mul i64 %0, 2
  %15 = mul i64 %0, 3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %34, %vector.body ]
  %16 = mul i64 %index, %0
  %17 = getelementptr i8, ptr %a, i64 %16
  %18 = getelementptr i8, ptr %17, i64 %8
  %x = load float, ptr %18
  %19 = getelementptr i8, ptr %17, i64 %9
  %x1 = load float, ptr %19
  %20 = getelementptr i8, ptr %17, i64 %10
  %x2 = load float, ptr %20
  %21 = getelementptr i8, ptr %17, i64 %11
  %x3 = load float, ptr %21
  %22 = insertelement <4 x float> poison, float %x, i64 0
  %23 = insertelement <4 x float> %22, float %x1, i64 1
  %24 = insertelement <4 x float> %23, float %x2, i64 2
  %25 = insertelement <4 x float> %24, float %x3, i64 3
  %u.wide = fdiv <4 x float> splat (float 1.000000e+00), %25
  %v.wide = fdiv <4 x float> %25, %u.wide
  %y.wide = fdiv <4 x float> %v.wide, %u.wide
  %26 = extractelement <4 x float> %y.wide, i64 0
  %27 = getelementptr i8, ptr %17, i64 %12
  store float %26, ptr %27
  %28 = extractelement <4 x float> %y.wide, i64 1
  %29 = getelementptr i8, ptr %17, i64 %13
  store float %28, ptr %29
  %30 = extractelement <4 x float> %y.wide, i64 2
  %31 = getelementptr i8, ptr %17, i64 %14
  store float %30, ptr %31
  %32 = extractelement <4 x float> %y.wide, i64 3
  %33 = getelementptr i8, ptr %17, i64 %15
  store float %32, ptr %33
  %34 = add nuw i64 %index, 4
  %35 = icmp eq i64 %34, %7
  br i1 %35, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %36 = icmp eq i64 %3, %7
  br i1 %36, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %7, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %j = mul i64 %i, %n
  %p = getelementptr inbounds float, ptr %a, i64 %j
  %x4 = load float, ptr %p
  %u = fdiv float 1.000000e+00, %x4
  %v = fdiv float %x4, %u
  %y = fdiv float %v, %u
  store float %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @keep_cheap_column(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = mul i64 %i, %n
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_one_column(ptr %a, i64 %n, i64 %k) {
entry:
  %0 = icmp eq i64 %k, 1
  %1 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %2 = icmp uge i64 %1, 8
  br label %outer

outer:                                            ; preds = %done, %entry
  %column = phi i64 [ 0, %entry ], [ %column.next, %done ]
  %top = getelementptr inbounds i32, ptr %a, i64 %column
  %3 = shl i64 %column, 2
  %4 = getelementptr i8, ptr %a, i64 %3
  %5 = select i1 %2, i1 %0, i1 false
  br i1 %5, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %outer
  %6 = urem i64 %1, 8
  %7 = sub i64 %1, %6
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %4, i64 %8
  %x.wide = load <4 x i32>, ptr %9, align 4
  %10 = getelementptr i8, ptr %9, i64 16
  %x.wide1 = load <4 x i32>, ptr %10, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 1)
  %y.wide1 = add <4 x i32> %x.wide1, splat (i32 1)
  store <4 x i32> %y.wide, ptr %9, align 4
  %11 = getelementptr i8, ptr %9, i64 16
  store <4 x i32> %y.wide1, ptr %11, align 4
  %12 = add nuw i64 %index, 8
  %13 = icmp eq i64 %12, %7
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %14 = icmp eq i64 %1, %7
  br i1 %14, label %done, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %outer
  %i.resume = phi i64 [ 0, %outer ], [ %7, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %j = mul i64 %i, %k
  %p = getelementptr inbounds i32, ptr %top, i64 %j
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done.loopexit, !llvm.loop !5

done.loopexit:                                    ; preds = %loop
  br label %done

done:                                             ; preds = %done.loopexit, %middle.block
  %column.next = add nuw nsw i64 %column, 1
  %again = icmp ult i64 %column.next, %k
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %done
  ret void
}

; Function Attrs: mustprogress
define void @change_counter_steps(ptr %a, i64 %k, i64 %n) #0 {
entry:
  %0 = icmp eq i64 %k, 1
  %1 = call i64 @llvm.umax.i64(i64 %n, i64 %k)
  %2 = sub i64 %1, %k
  %3 = call i64 @llvm.umin.i64(i64 %2, i64 1)
  %4 = sub i64 %1, %3
  %5 = sub i64 %4, %k
  %6 = freeze i64 %k
  %7 = call i64 @llvm.umax.i64(i64 %6, i64 1)
  %8 = udiv i64 %5, %7
  %9 = add i64 %8, %3
  %10 = add i64 %9, 1
  %11 = icmp uge i64 %10, 8
  %12 = select i1 %11, i1 %0, i1 false
  br i1 %12, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %13 = urem i64 %10, 8
  %14 = sub i64 %10, %13
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %18, %vector.body ]
  %15 = mul i64 %index, 4
  %16 = getelementptr i8, ptr %a, i64 %15
  store <4 x i32> splat (i32 1), ptr %16, align 4
  %17 = getelementptr i8, ptr %16, i64 16
  store <4 x i32> splat (i32 1), ptr %17, align 4
  %18 = add nuw i64 %index, 8
  %19 = icmp eq i64 %18, %14
  br i1 %19, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %20 = icmp eq i64 %10, %14
  br i1 %20, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %14, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, %k
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

attributes #0 = { mustprogress }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1}
; @change_column, loop %loop: loop-vectorize: vectorised with 4 lanes, behind a run-time check of a counter or a stride
; @keep_cheap_column, loop %loop: loop-vectorize: vectors would gain too little: 4 trips are estimated to cost 22 in vectors, where less than 20 would pay, and the dearest part is %x
; @change_one_column, loop %loop: loop-vectorize: the vector loop runs only if %k is 1
; @change_one_column, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, behind a run-time check that %k is 1
; @change_one_column, loop %outer: loop-vectorize: it holds %vector.body, and only innermost loops are vectorised
; @change_counter_steps, loop %loop: loop-vectorize: the vector loop runs only if %k is 1
; @change_counter_steps, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, behind a run-time check that %k is 1
