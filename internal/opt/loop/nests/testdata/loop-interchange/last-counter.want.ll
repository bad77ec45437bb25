target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @changeAfterTriangle(ptr noalias %a, ptr noalias %b) {
entry:
  %expanded = alloca [512 x i64], align 16
  call void @llvm.lifetime.start.p0(ptr %expanded)
  br i1 true, label %nest.ph, label %nest.exit6

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit5, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %41, %nest.exit5 ]
  %1 = add i64 %0, 512
  %2 = call i64 @llvm.smin.i64(i64 8, i64 %1)
  %3 = icmp slt i64 %0, %2
  %4 = mul i64 %0, -8
  %5 = getelementptr i8, ptr %expanded, i64 %4
  br i1 %3, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %6 = phi i64 [ %0, %nest.ph1 ], [ %9, %nest.body1 ]
  %7 = mul i64 %6, 8
  %8 = getelementptr i8, ptr %5, i64 %7
  store i64 poison, ptr %8, align 8, !llvm.access.group !0
  %9 = add nuw nsw i64 %6, 1
  %10 = icmp slt i64 %9, %2
  br i1 %10, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  br i1 true, label %nest.ph2, label %nest.exit4

nest.ph2:                                         ; preds = %nest.exit
  br label %nest.body2

nest.body2:                                       ; preds = %nest.exit3, %nest.ph2
  %11 = phi i64 [ 0, %nest.ph2 ], [ %32, %nest.exit3 ]
  %12 = add i64 %11, 2
  %13 = icmp slt i64 0, %12
  br i1 %13, label %nest.ph3, label %nest.exit2

nest.ph3:                                         ; preds = %nest.body2
  br label %nest.body3

nest.body3:                                       ; preds = %nest.exit1, %nest.ph3
  %14 = phi i64 [ 0, %nest.ph3 ], [ %23, %nest.exit1 ]
  %15 = icmp slt i64 %0, %2
  %16 = mul i64 %14, 32
  %17 = getelementptr i8, ptr %a, i64 %16
  br i1 %15, label %nest.ph4, label %nest.exit1

nest.ph4:                                         ; preds = %nest.body3
  br label %nest.body4

nest.body4:                                       ; preds = %nest.body4, %nest.ph4
  %18 = phi i64 [ %0, %nest.ph4 ], [ %21, %nest.body4 ]
  %19 = mul i64 %18, 4
  %20 = getelementptr i8, ptr %17, i64 %19
  store i32 1, ptr %20, align 4, !llvm.access.group !3
  %21 = add nuw nsw i64 %18, 1
  %22 = icmp slt i64 %21, %2
  br i1 %22, label %nest.body4, label %nest.exit1, !llvm.loop !4

nest.exit1:                                       ; preds = %nest.body4, %nest.body3
  %23 = add nuw nsw i64 %14, 1
  %24 = icmp slt i64 %23, %12
  br i1 %24, label %nest.body3, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %nest.body2
  %25 = icmp slt i64 %0, %2
  %26 = add i64 %11, 1
  br i1 %25, label %nest.ph5, label %nest.exit3

nest.ph5:                                         ; preds = %nest.exit2
  br label %nest.body5

nest.body5:                                       ; preds = %nest.body5, %nest.ph5
  %27 = phi i64 [ %0, %nest.ph5 ], [ %30, %nest.body5 ]
  %28 = mul i64 %27, 8
  %29 = getelementptr i8, ptr %5, i64 %28
  store i64 %26, ptr %29, align 8, !llvm.access.group !6
  %30 = add nuw nsw i64 %27, 1
  %31 = icmp slt i64 %30, %2
  br i1 %31, label %nest.body5, label %nest.exit3, !llvm.loop !7

nest.exit3:                                       ; preds = %nest.body5, %nest.exit2
  %32 = add nuw nsw i64 %11, 1
  %33 = icmp slt i64 %32, 4
  br i1 %33, label %nest.body2, label %nest.exit4

nest.exit4:                                       ; preds = %nest.exit3, %nest.exit
  %34 = icmp slt i64 %0, %2
  br i1 %34, label %nest.ph6, label %nest.exit5

nest.ph6:                                         ; preds = %nest.exit4
  br label %nest.body6

nest.body6:                                       ; preds = %nest.body6, %nest.ph6
  %35 = phi i64 [ %0, %nest.ph6 ], [ %39, %nest.body6 ]
  %36 = mul i64 %35, 4
  %37 = getelementptr i8, ptr %b, i64 %36
  %38 = getelementptr i8, ptr %37, i64 128
  store i32 2, ptr %38, align 4, !llvm.access.group !9
  %39 = add nuw nsw i64 %35, 1
  %40 = icmp slt i64 %39, %2
  br i1 %40, label %nest.body6, label %nest.exit5, !llvm.loop !10

nest.exit5:                                       ; preds = %nest.body6, %nest.exit4
  %41 = add nuw nsw i64 %0, 512
  %42 = icmp slt i64 %41, 8
  br i1 %42, label %nest.body, label %nest.exit6

nest.exit6:                                       ; preds = %nest.exit5, %entry
  call void @llvm.lifetime.end.p0(ptr %expanded)
  br label %exit.joined

exit.joined:                                      ; preds = %nest.exit6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.parallel_accesses", !3}
!6 = distinct !{}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.parallel_accesses", !6}
!9 = distinct !{}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.parallel_accesses", !9}
