target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_masked_epilogue(ptr noalias %a, ptr noalias %b, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  br label %entry1

entry1:                                           ; preds = %entry
  %1 = icmp uge i64 %0, 16
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry1
  %2 = urem i64 %0, 16
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %6 = getelementptr i8, ptr %5, i64 16
  %x.wide1 = load <4 x i32>, ptr %6, align 4
  %7 = getelementptr i8, ptr %5, i64 32
  %x.wide2 = load <4 x i32>, ptr %7, align 4
  %8 = getelementptr i8, ptr %5, i64 48
  %x.wide3 = load <4 x i32>, ptr %8, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  %y.wide1 = add <4 x i32> %x.wide1, splat (i32 3)
  %y.wide2 = add <4 x i32> %x.wide2, splat (i32 3)
  %y.wide3 = add <4 x i32> %x.wide3, splat (i32 3)
  store <4 x i32> %y.wide, ptr %5, align 4
  %9 = getelementptr i8, ptr %5, i64 16
  store <4 x i32> %y.wide1, ptr %9, align 4
  %10 = getelementptr i8, ptr %5, i64 32
  store <4 x i32> %y.wide2, ptr %10, align 4
  %11 = getelementptr i8, ptr %5, i64 48
  store <4 x i32> %y.wide3, ptr %11, align 4
  %12 = add nuw i64 %index, 16
  %13 = icmp eq i64 %12, %3
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %14 = icmp eq i64 %0, %3
  br i1 %14, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry1
  %15 = phi i64 [ 0, %entry1 ], [ %3, %middle.block ]
  %i.resume = phi i64 [ 0, %entry1 ], [ %3, %middle.block ]
  br label %vector.ph1

vector.ph1:                                       ; preds = %scalar.ph
  br label %vector.body1

vector.body1:                                     ; preds = %vector.body1, %vector.ph1
  %index1 = phi i64 [ %15, %vector.ph1 ], [ %25, %vector.body1 ]
  %16 = sub i64 %0, %index1
  %17 = call i64 @llvm.umin.i64(i64 %16, i64 4)
  %18 = trunc i64 %17 to i8
  %19 = insertelement <4 x i8> poison, i8 %18, i64 0
  %20 = shufflevector <4 x i8> %19, <4 x i8> poison, <4 x i32> zeroinitializer
  %21 = icmp ult <4 x i8> <i8 0, i8 1, i8 2, i8 3>, %20
  %22 = icmp ule i64 %16, 4
  %23 = mul i64 %index1, 4
  %24 = getelementptr i8, ptr %a, i64 %23
  %x.wide4 = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %24, <4 x i1> %21, <4 x i32> poison)
  %y.wide4 = add <4 x i32> %x.wide4, splat (i32 3)
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %y.wide4, ptr align 4 %24, <4 x i1> %21)
  %25 = add i64 %index1, 4
  br i1 %22, label %middle.block1, label %vector.body1, !llvm.loop !3

middle.block1:                                    ; preds = %vector.body1
  %26 = icmp eq i64 %0, %0
  br label %exit

exit:                                             ; preds = %middle.block1, %middle.block
  ret void
}

define i32 @change_sum(ptr noalias %a, ptr noalias %b, i64 %n) #1 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %s.wide = phi <4 x i32> [ <i32 7, i32 0, i32 0, i32 0>, %vector.ph ], [ %10, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %1 = sub i64 %0, %index
  %2 = call i64 @llvm.umin.i64(i64 %1, i64 4)
  %3 = trunc i64 %2 to i8
  %4 = insertelement <4 x i8> poison, i8 %3, i64 0
  %5 = shufflevector <4 x i8> %4, <4 x i8> poison, <4 x i32> zeroinitializer
  %6 = icmp ult <4 x i8> <i8 0, i8 1, i8 2, i8 3>, %5
  %7 = icmp ule i64 %1, 4
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %9, <4 x i1> %6, <4 x i32> poison)
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  %t.wide = add <4 x i32> %s.wide, %y.wide
  %10 = select <4 x i1> %6, <4 x i32> %t.wide, <4 x i32> %s.wide
  %11 = add i64 %index, 4
  br i1 %7, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %12 = phi <4 x i32> [ %10, %vector.body ]
  %13 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %12)
  %14 = icmp eq i64 %0, %0
  br label %exit

exit:                                             ; preds = %middle.block
  %t.lcssa = phi i32 [ %13, %middle.block ]
  ret i32 %t.lcssa
}

define void @change_branch(ptr noalias %a, ptr noalias %b, i64 %n) #1 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  br label %vector.ph

vector.ph:                                        ; preds = %entry
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %1 = sub i64 %0, %index
  %2 = call i64 @llvm.umin.i64(i64 %1, i64 4)
  %3 = trunc i64 %2 to i8
  %4 = insertelement <4 x i8> poison, i8 %3, i64 0
  %5 = shufflevector <4 x i8> %4, <4 x i8> poison, <4 x i32> zeroinitializer
  %6 = icmp ult <4 x i8> <i8 0, i8 1, i8 2, i8 3>, %5
  %7 = icmp ule i64 %1, 4
  %8 = mul i64 %index, 4
  %9 = getelementptr i8, ptr %a, i64 %8
  %x.wide = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %9, <4 x i1> %6, <4 x i32> poison)
  %c.wide = icmp slt <4 x i32> %x.wide, splat (i32 5)
  %10 = select <4 x i1> %6, <4 x i1> %c.wide, <4 x i1> zeroinitializer
  %11 = getelementptr i8, ptr %b, i64 %8
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %x.wide, ptr align 4 %11, <4 x i1> %10)
  %12 = add i64 %index, 4
  br i1 %7, label %middle.block, label %vector.body, !llvm.loop !5

middle.block:                                     ; preds = %vector.body
  %13 = icmp eq i64 %0, %0
  br label %exit

exit:                                             ; preds = %middle.block
  ret void
}

define void @change_division_is_not_folded(ptr noalias %a, ptr noalias %b, i64 %n) #1 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %y.wide = udiv <4 x i32> splat (i32 100), %x.wide
  store <4 x i32> %y.wide, ptr %5, align 4
  %6 = add nuw i64 %index, 4
  %7 = icmp eq i64 %6, %3
  br i1 %7, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %8 = icmp eq i64 %0, %3
  br i1 %8, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = udiv i32 100, %x
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define i32 @change_last_value_is_not_folded(ptr noalias %a, ptr noalias %b, i64 %n) #1 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %6, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  store <4 x i32> %y.wide, ptr %5, align 4
  %6 = add nuw i64 %index, 4
  %7 = icmp eq i64 %6, %3
  br i1 %7, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %y.wide.lcssa = phi <4 x i32> [ %y.wide, %vector.body ]
  %8 = extractelement <4 x i32> %y.wide.lcssa, i64 3
  %9 = icmp eq i64 %0, %3
  br i1 %9, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 3
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  %y.lcssa = phi i32 [ %y, %loop ], [ %8, %middle.block ]
  ret i32 %y.lcssa
}

define void @change_uniform_store_is_not_folded(ptr noalias %a, ptr noalias %b, i64 %n) #1 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %7, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %y.wide = add <4 x i32> %x.wide, splat (i32 3)
  store <4 x i32> %y.wide, ptr %5, align 4
  %6 = extractelement <4 x i32> %y.wide, i64 3
  store i32 %6, ptr %b
  %7 = add nuw i64 %index, 4
  %8 = icmp eq i64 %7, %3
  br i1 %8, label %middle.block, label %vector.body, !llvm.loop !10

middle.block:                                     ; preds = %vector.body
  %9 = icmp eq i64 %0, %3
  br i1 %9, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 3
  store i32 %y, ptr %p
  store i32 %y, ptr %b
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !11

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.masked.load.v4i32.p0(ptr captures(none), <4 x i1>, <4 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr captures(none), <4 x i1>) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #4

attributes #0 = { "prefer-vector-width"="128" "target-features"="+avx512vl,+avx512bw" }
attributes #1 = { "target-features"="+avx512vl,+avx512bw" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !1, !2}
!9 = distinct !{!9, !1, !2}
!10 = distinct !{!10, !1, !2}
!11 = distinct !{!11, !1, !2}
; @change_masked_epilogue, loop %loop: loop-vectorize: vectorised with 4 lanes, interleaved 4 times, then 4 lanes, of which the last are masked
; @change_sum, loop %loop: loop-vectorize: vectorised with 4 lanes, of which the last are masked
; @change_branch, loop %loop: loop-vectorize: vectorised with 4 lanes, of which the last are masked
; @change_division_is_not_folded, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_last_value_is_not_folded, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_uniform_store_is_not_folded, loop %loop: loop-vectorize: vectorised with 4 lanes
