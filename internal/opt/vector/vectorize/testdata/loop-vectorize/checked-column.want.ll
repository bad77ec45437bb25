target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_centred(ptr %a, ptr %mean, i64 %rows, i64 %columns) #0 {
entry:
  %0 = icmp eq i64 %columns, 1
  %1 = ptrtoint ptr %a to i64
  %2 = ptrtoint ptr %mean to i64
  %3 = add i64 %2, 8
  %4 = shl i64 %rows, 3
  %5 = add i64 %1, %4
  %6 = icmp uge i64 %rows, 4
  br label %outer

outer:                                            ; preds = %after, %entry
  %j = phi i64 [ 0, %entry ], [ %j.next, %after ]
  %top = getelementptr inbounds double, ptr %a, i64 %j
  %mean.at = getelementptr inbounds double, ptr %mean, i64 %j
  %7 = shl i64 %j, 3
  %8 = add i64 %1, %7
  %9 = add i64 %3, %7
  %10 = icmp uge i64 %8, %9
  %11 = add i64 %2, %7
  %12 = add i64 %5, %7
  %13 = icmp uge i64 %11, %12
  %14 = or i1 %10, %13
  %15 = select i1 %0, i1 %14, i1 false
  %16 = getelementptr i8, ptr %mean, i64 %7
  %17 = getelementptr i8, ptr %a, i64 %7
  %18 = select i1 %6, i1 %15, i1 false
  br i1 %18, label %outer1, label %scalar.ph1

outer1:                                           ; preds = %outer
  %19 = icmp uge i64 %rows, 16
  br i1 %19, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %outer1
  %20 = urem i64 %rows, 16
  %21 = sub i64 %rows, %20
  %m = load double, ptr %16
  %22 = insertelement <4 x double> poison, double %m, i64 0
  %23 = shufflevector <4 x double> %22, <4 x double> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %32, %vector.body ]
  %24 = mul i64 %index, 8
  %25 = getelementptr i8, ptr %17, i64 %24
  %x.wide = load <4 x double>, ptr %25, align 8
  %26 = getelementptr i8, ptr %25, i64 32
  %x.wide1 = load <4 x double>, ptr %26, align 8
  %27 = getelementptr i8, ptr %25, i64 64
  %x.wide2 = load <4 x double>, ptr %27, align 8
  %28 = getelementptr i8, ptr %25, i64 96
  %x.wide3 = load <4 x double>, ptr %28, align 8
  %y.wide = fsub <4 x double> %x.wide, %23
  %y.wide1 = fsub <4 x double> %x.wide1, %23
  %y.wide2 = fsub <4 x double> %x.wide2, %23
  %y.wide3 = fsub <4 x double> %x.wide3, %23
  store <4 x double> %y.wide, ptr %25, align 8
  %29 = getelementptr i8, ptr %25, i64 32
  store <4 x double> %y.wide1, ptr %29, align 8
  %30 = getelementptr i8, ptr %25, i64 64
  store <4 x double> %y.wide2, ptr %30, align 8
  %31 = getelementptr i8, ptr %25, i64 96
  store <4 x double> %y.wide3, ptr %31, align 8
  %32 = add nuw i64 %index, 16
  %33 = icmp eq i64 %32, %21
  br i1 %33, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %34 = icmp eq i64 %rows, %21
  br i1 %34, label %after, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %outer1
  %35 = phi i64 [ 0, %outer1 ], [ %21, %middle.block ]
  %i.resume = phi i64 [ 0, %outer1 ], [ %21, %middle.block ]
  %36 = sub i64 %rows, %35
  %37 = icmp uge i64 %36, 4
  br i1 %37, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %38 = urem i64 %rows, 4
  %39 = sub i64 %rows, %38
  %m1 = load double, ptr %16
  %40 = insertelement <4 x double> poison, double %m1, i64 0
  %41 = shufflevector <4 x double> %40, <4 x double> poison, <4 x i32> zeroinitializer
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %35, %vector.ph1 ], [ %44, %vector.body1 ]
  %42 = mul i64 %index1, 8
  %43 = getelementptr i8, ptr %17, i64 %42
  %x.wide4 = load <4 x double>, ptr %43, align 8
  %y.wide4 = fsub <4 x double> %x.wide4, %41
  store <4 x double> %y.wide4, ptr %43, align 8
  %44 = add nuw i64 %index1, 4
  %45 = icmp eq i64 %44, %39
  br i1 %45, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %46 = icmp eq i64 %rows, %39
  br i1 %46, label %after, label %scalar.ph1

scalar.ph1:                                       ; preds = %outer, %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %39, %middle.block1 ], [ 0, %outer ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %row = mul nuw nsw i64 %i, %columns
  %at = getelementptr inbounds double, ptr %top, i64 %row
  %m2 = load double, ptr %mean.at
  %x = load double, ptr %at
  %y = fsub double %x, %m2
  store double %y, ptr %at
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %rows
  br i1 %more, label %loop, label %after.loopexit, !llvm.loop !4

after.loopexit:                                   ; preds = %loop
  br label %after

after:                                            ; preds = %after.loopexit, %middle.block1, %middle.block
  %j.next = add nuw nsw i64 %j, 1
  %again = icmp ne i64 %j.next, %columns
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %after
  ret void
}

attributes #0 = { "target-cpu"="x86-64-v3" }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1}
; @change_centred, loop %loop: loop-vectorize: the vector loop runs only if %columns is 1
; @change_centred, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 4 times, then 4 lanes, behind a run-time check that %columns is 1
; @change_centred, loop %outer: loop-vectorize: it holds %vector.body, and only innermost loops are vectorised
