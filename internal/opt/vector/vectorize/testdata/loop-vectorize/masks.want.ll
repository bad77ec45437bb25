target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @change_lane_by_lane(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %lane.end3, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %19, %lane.end3 ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %some.wide = icmp ne <4 x i32> %x.wide, zeroinitializer
  %6 = select <4 x i1> %some.wide, <4 x i32> %x.wide, <4 x i32> splat (i32 1)
  %d.wide = udiv <4 x i32> splat (i32 100), %6
  %7 = extractelement <4 x i32> %d.wide, i64 0
  %8 = getelementptr i8, ptr %b, i64 %4
  %9 = extractelement <4 x i1> %some.wide, i64 0
  br i1 %9, label %lane.if, label %lane.end

lane.if:                                          ; preds = %vector.body
  store i32 %7, ptr %8
  br label %lane.end

lane.end:                                         ; preds = %lane.if, %vector.body
  %10 = extractelement <4 x i32> %d.wide, i64 1
  %11 = getelementptr i8, ptr %8, i64 4
  %12 = extractelement <4 x i1> %some.wide, i64 1
  br i1 %12, label %lane.if1, label %lane.end1

lane.if1:                                         ; preds = %lane.end
  store i32 %10, ptr %11
  br label %lane.end1

lane.end1:                                        ; preds = %lane.if1, %lane.end
  %13 = extractelement <4 x i32> %d.wide, i64 2
  %14 = getelementptr i8, ptr %8, i64 8
  %15 = extractelement <4 x i1> %some.wide, i64 2
  br i1 %15, label %lane.if2, label %lane.end2

lane.if2:                                         ; preds = %lane.end1
  store i32 %13, ptr %14
  br label %lane.end2

lane.end2:                                        ; preds = %lane.if2, %lane.end1
  %16 = extractelement <4 x i32> %d.wide, i64 3
  %17 = getelementptr i8, ptr %8, i64 12
  %18 = extractelement <4 x i1> %some.wide, i64 3
  br i1 %18, label %lane.if3, label %lane.end3

lane.if3:                                         ; preds = %lane.end2
  store i32 %16, ptr %17
  br label %lane.end3

lane.end3:                                        ; preds = %lane.if3, %lane.end2
  %19 = add nuw i64 %index, 4
  %20 = icmp eq i64 %19, %3
  br i1 %20, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %lane.end3
  %21 = icmp eq i64 %0, %3
  br i1 %21, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %some = icmp ne i32 %x, 0
  br i1 %some, label %work, label %latch

work:                                             ; preds = %loop
  %d = udiv i32 100, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %d, ptr %q
  br label %latch

latch:                                            ; preds = %work, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %latch
  ret void
}

define void @change_masked(ptr noalias %a, ptr noalias %b, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %8, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %a, i64 %4
  %x.wide = load <4 x i32>, ptr %5, align 4
  %some.wide = icmp ne <4 x i32> %x.wide, zeroinitializer
  %6 = select <4 x i1> %some.wide, <4 x i32> %x.wide, <4 x i32> splat (i32 1)
  %d.wide = udiv <4 x i32> splat (i32 100), %6
  %7 = getelementptr i8, ptr %b, i64 %4
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %d.wide, ptr align 4 %7, <4 x i1> %some.wide)
  %8 = add nuw i64 %index, 4
  %9 = icmp eq i64 %8, %3
  br i1 %9, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %10 = icmp eq i64 %0, %3
  br i1 %10, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %some = icmp ne i32 %x, 0
  br i1 %some, label %work, label %latch

work:                                             ; preds = %loop
  %d = udiv i32 100, %x
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %d, ptr %q
  br label %latch

latch:                                            ; preds = %work, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.masked.store.v4i32.p0(<4 x i32>, ptr captures(none), <4 x i1>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #2

attributes #0 = { "target-features"="+avx2" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
; @change_lane_by_lane, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_masked, loop %loop: loop-vectorize: vectorised with 4 lanes
