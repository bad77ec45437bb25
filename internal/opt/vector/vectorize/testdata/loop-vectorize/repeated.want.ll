target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_conversion(ptr %from, ptr %to, i64 %n) {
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
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %from, i64 %5
  %x.wide = load <4 x float>, ptr %6, align 4, !tbaa !0
  %7 = getelementptr i8, ptr %6, i64 16
  %x.wide1 = load <4 x float>, ptr %7, align 4, !tbaa !0
  %y.wide = fptosi <4 x float> %x.wide to <4 x i32>
  %y.wide1 = fptosi <4 x float> %x.wide1 to <4 x i32>
  %8 = getelementptr i8, ptr %to, i64 %5
  store <4 x i32> %y.wide, ptr %8, align 4, !tbaa !3
  %9 = getelementptr i8, ptr %8, i64 16
  store <4 x i32> %y.wide1, ptr %9, align 4, !tbaa !3
  %10 = add nuw i64 %index, 8
  %11 = icmp eq i64 %10, %4
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.body
  %12 = icmp eq i64 %0, %4
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %13 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %14 = sub i64 %0, %13
  %15 = icmp uge i64 %14, 4
  br i1 %15, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %16 = urem i64 %0, 4
  %17 = sub i64 %0, %16
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %13, %vector.ph1 ], [ %21, %vector.body1 ]
  %18 = mul i64 %index1, 4
  %19 = getelementptr i8, ptr %from, i64 %18
  %x.wide2 = load <4 x float>, ptr %19, align 4, !tbaa !0
  %y.wide2 = fptosi <4 x float> %x.wide2 to <4 x i32>
  %20 = getelementptr i8, ptr %to, i64 %18
  store <4 x i32> %y.wide2, ptr %20, align 4, !tbaa !3
  %21 = add nuw i64 %index1, 4
  %22 = icmp eq i64 %21, %17
  br i1 %22, label %middle.block1, label %vector.body1, !llvm.loop !8

middle.block1:                                    ; preds = %vector.body1
  %23 = icmp eq i64 %0, %17
  br i1 %23, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %entry, %middle.block1, %scalar.ph
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %17, %middle.block1 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph1, %loop
  %i = phi i64 [ %i.resume1, %scalar.ph1 ], [ %next, %loop ]
  %p = getelementptr inbounds float, ptr %from, i64 %i
  %x = load float, ptr %p, !tbaa !0
  %y = fptosi float %x to i32
  %q = getelementptr inbounds i32, ptr %to, i64 %i
  store i32 %y, ptr %q, !tbaa !3
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block1, %middle.block, %loop
  ret void
}

define void @change_free_choice(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) #0 {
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
  %index = phi i64 [ 0, %vector.ph ], [ %22, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %c, i64 %5
  %x.wide = load <8 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %6, i64 32
  %x.wide1 = load <8 x i32>, ptr %7, align 4
  %8 = getelementptr i8, ptr %6, i64 64
  %x.wide2 = load <8 x i32>, ptr %8, align 4
  %9 = getelementptr i8, ptr %6, i64 96
  %x.wide3 = load <8 x i32>, ptr %9, align 4
  %y.wide = freeze <8 x i32> %x.wide
  %y.wide1 = freeze <8 x i32> %x.wide1
  %y.wide2 = freeze <8 x i32> %x.wide2
  %y.wide3 = freeze <8 x i32> %x.wide3
  %negative.wide = icmp slt <8 x i32> %y.wide, zeroinitializer
  %negative.wide1 = icmp slt <8 x i32> %y.wide1, zeroinitializer
  %negative.wide2 = icmp slt <8 x i32> %y.wide2, zeroinitializer
  %negative.wide3 = icmp slt <8 x i32> %y.wide3, zeroinitializer
  %10 = getelementptr i8, ptr %a, i64 %5
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %10, <8 x i1> %negative.wide)
  %11 = getelementptr i8, ptr %10, i64 32
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %11, <8 x i1> %negative.wide1)
  %12 = getelementptr i8, ptr %10, i64 64
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %12, <8 x i1> %negative.wide2)
  %13 = getelementptr i8, ptr %10, i64 96
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %13, <8 x i1> %negative.wide3)
  %14 = xor <8 x i1> %negative.wide, splat (i1 true)
  %15 = xor <8 x i1> %negative.wide1, splat (i1 true)
  %16 = xor <8 x i1> %negative.wide2, splat (i1 true)
  %17 = xor <8 x i1> %negative.wide3, splat (i1 true)
  %18 = getelementptr i8, ptr %b, i64 %5
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %18, <8 x i1> %14)
  %19 = getelementptr i8, ptr %18, i64 32
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %19, <8 x i1> %15)
  %20 = getelementptr i8, ptr %18, i64 64
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %20, <8 x i1> %16)
  %21 = getelementptr i8, ptr %18, i64 96
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %21, <8 x i1> %17)
  %22 = add nuw i64 %index, 32
  %23 = icmp eq i64 %22, %4
  br i1 %23, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %vector.body
  %24 = icmp eq i64 %0, %4
  br i1 %24, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %25 = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %4, %middle.block ]
  %26 = sub i64 %0, %25
  %27 = icmp uge i64 %26, 8
  br i1 %27, label %vector.ph1, label %scalar.ph1

vector.ph1:                                       ; preds = %scalar.ph
  %28 = urem i64 %0, 8
  %29 = sub i64 %0, %28
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %25, %vector.ph1 ], [ %35, %vector.body1 ]
  %30 = mul i64 %index1, 4
  %31 = getelementptr i8, ptr %c, i64 %30
  %x.wide4 = load <8 x i32>, ptr %31, align 4
  %y.wide4 = freeze <8 x i32> %x.wide4
  %negative.wide4 = icmp slt <8 x i32> %y.wide4, zeroinitializer
  %32 = getelementptr i8, ptr %a, i64 %30
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %32, <8 x i1> %negative.wide4)
  %33 = xor <8 x i1> %negative.wide4, splat (i1 true)
  %34 = getelementptr i8, ptr %b, i64 %30
  call void @llvm.masked.store.v8i32.p0(<8 x i32> splat (i32 1), ptr align 4 %34, <8 x i1> %33)
  %35 = add nuw i64 %index1, 8
  %36 = icmp eq i64 %35, %29
  br i1 %36, label %middle.block1, label %vector.body1, !llvm.loop !11

middle.block1:                                    ; preds = %vector.body1
  %37 = icmp eq i64 %0, %29
  br i1 %37, label %exit, label %scalar.ph1

scalar.ph1:                                       ; preds = %middle.block1, %scalar.ph
  %38 = phi i64 [ %25, %scalar.ph ], [ %29, %middle.block1 ]
  %i.resume1 = phi i64 [ %i.resume, %scalar.ph ], [ %29, %middle.block1 ]
  %39 = sub i64 %0, %38
  %40 = icmp uge i64 %39, 4
  br i1 %40, label %vector.ph2, label %scalar.ph2

vector.ph2:                                       ; preds = %scalar.ph1
  %41 = urem i64 %0, 4
  %42 = sub i64 %0, %41
  br label %vector.body2

vector.body2:                                     ; preds = %vector.body2, %vector.ph2
  %index2 = phi i64 [ %38, %vector.ph2 ], [ %48, %vector.body2 ]
  %43 = mul i64 %index2, 4
  %44 = getelementptr i8, ptr %c, i64 %43
  %x.wide5 = load <4 x i32>, ptr %44, align 4
  %y.wide5 = freeze <4 x i32> %x.wide5
  %negative.wide5 = icmp slt <4 x i32> %y.wide5, zeroinitializer
  %45 = getelementptr i8, ptr %a, i64 %43
  call void @llvm.masked.store.v4i32.p0(<4 x i32> splat (i32 1), ptr align 4 %45, <4 x i1> %negative.wide5)
  %46 = xor <4 x i1> %negative.wide5, splat (i1 true)
  %47 = getelementptr i8, ptr %b, i64 %43
  call void @llvm.masked.store.v4i32.p0(<4 x i32> splat (i32 1), ptr align 4 %47, <4 x i1> %46)
  %48 = add nuw i64 %index2, 4
  %49 = icmp eq i64 %48, %42
  br i1 %49, label %middle.block2, label %vector.body2, !llvm.loop !12

middle.block2:                                    ; preds = %vector.body2
  %50 = icmp eq i64 %0, %42
  br i1 %50, label %exit, label %scalar.ph2

scalar.ph2:                                       ; preds = %entry, %middle.block2, %scalar.ph1
  %i.resume2 = phi i64 [ %i.resume1, %scalar.ph1 ], [ %42, %middle.block2 ], [ 0, %entry ]
  br label %loop

loop:                                             ; preds = %scalar.ph2, %latch
  %i = phi i64 [ %i.resume2, %scalar.ph2 ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %c, i64 %i
  %x = load i32, ptr %p
  %y = freeze i32 %x
  %negative = icmp slt i32 %y, 0
  br i1 %negative, label %then, label %else

then:                                             ; preds = %loop
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 1, ptr %q
  br label %latch

else:                                             ; preds = %loop
  %r = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 1, ptr %r
  br label %latch

latch:                                            ; preds = %else, %then
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !13

exit:                                             ; preds = %middle.block2, %middle.block1, %middle.block, %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr captures(none), <4 x i1>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v8i32.p0(<8 x i32>, ptr captures(none), <8 x i1>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #2

attributes #0 = { "target-cpu"="x86-64-v3" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{!1, !1, i64 0}
!1 = !{!"float", !2, i64 0}
!2 = !{!"root"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !2, i64 0}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.isvectorized", i32 1}
!7 = !{!"llvm.loop.unroll.runtime.disable"}
!8 = distinct !{!8, !6, !7}
!9 = distinct !{!9, !6, !7}
!10 = distinct !{!10, !6, !7}
!11 = distinct !{!11, !6, !7}
!12 = distinct !{!12, !6, !7}
!13 = distinct !{!13, !6, !7}
; @change_conversion, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 2 times, then 4 lanes
; @change_free_choice, loop %loop: loop-vectorize: vectorised with 8 lanes, interleaved 4 times, then 8 lanes, then 4 lanes
