target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_conditional_store(ptr addrspace(271) noalias %a, ptr noalias %b, i32 %n) #0 {
entry:
  %0 = zext i32 %n to i64
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp uge i64 %1, 4
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %1, 4
  %4 = sub i64 %1, %3
  br label %vector.body

vector.body:                                      ; preds = %lane.end3, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %32, %lane.end3 ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %b, i64 %5
  %7 = load <2 x i32>, ptr %6, align 4
  %8 = freeze <2 x i32> %7
  %9 = bitcast <2 x i32> %8 to i64
  %10 = lshr i64 %9, 0
  %11 = trunc i64 %10 to i32
  %12 = lshr i64 %9, 32
  %13 = trunc i64 %12 to i32
  %14 = getelementptr i8, ptr %6, i64 8
  %15 = load <2 x i32>, ptr %14, align 4
  %16 = freeze <2 x i32> %15
  %17 = bitcast <2 x i32> %16 to i64
  %18 = lshr i64 %17, 0
  %19 = trunc i64 %18 to i32
  %20 = lshr i64 %17, 32
  %21 = trunc i64 %20 to i32
  %x.wide = load <4 x i32>, ptr %6, align 4
  %22 = trunc i64 %index to i32
  %23 = mul i32 %22, 4
  %24 = getelementptr i8, ptr addrspace(271) %a, i32 %23
  %c.wide = icmp slt <4 x i32> %x.wide, zeroinitializer
  %25 = extractelement <4 x i1> %c.wide, i64 0
  br i1 %25, label %lane.if, label %lane.end

lane.if:                                          ; preds = %vector.body
  store i32 %11, ptr addrspace(271) %24
  br label %lane.end

lane.end:                                         ; preds = %lane.if, %vector.body
  %26 = getelementptr i8, ptr addrspace(271) %24, i32 4
  %27 = extractelement <4 x i1> %c.wide, i64 1
  br i1 %27, label %lane.if1, label %lane.end1

lane.if1:                                         ; preds = %lane.end
  store i32 %13, ptr addrspace(271) %26
  br label %lane.end1

lane.end1:                                        ; preds = %lane.if1, %lane.end
  %28 = getelementptr i8, ptr addrspace(271) %24, i32 8
  %29 = extractelement <4 x i1> %c.wide, i64 2
  br i1 %29, label %lane.if2, label %lane.end2

lane.if2:                                         ; preds = %lane.end1
  store i32 %19, ptr addrspace(271) %28
  br label %lane.end2

lane.end2:                                        ; preds = %lane.if2, %lane.end1
  %30 = getelementptr i8, ptr addrspace(271) %24, i32 12
  %31 = extractelement <4 x i1> %c.wide, i64 3
  br i1 %31, label %lane.if3, label %lane.end3

lane.if3:                                         ; preds = %lane.end2
  store i32 %21, ptr addrspace(271) %30
  br label %lane.end3

lane.end3:                                        ; preds = %lane.if3, %lane.end2
  %32 = add nuw i64 %index, 4
  %33 = icmp eq i64 %32, %4
  br i1 %33, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %lane.end3
  %34 = trunc i64 %4 to i32
  %35 = icmp eq i64 %1, %4
  br i1 %35, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i32 [ 0, %entry ], [ %34, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i32 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %b, i32 %i
  %x = load i32, ptr %p
  %c = icmp slt i32 %x, 0
  br i1 %c, label %then, label %latch

then:                                             ; preds = %loop
  %q = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %i
  store i32 %x, ptr addrspace(271) %q
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %latch
  ret void
}

define void @change_lookup(ptr addrspace(271) noalias %a, ptr noalias %b, i32 %n) #0 {
entry:
  %0 = zext i32 %n to i64
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp uge i64 %1, 4
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %1, 4
  %4 = sub i64 %1, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %26, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %b, i64 %5
  %7 = load <2 x i32>, ptr %6, align 4
  %8 = freeze <2 x i32> %7
  %9 = bitcast <2 x i32> %8 to i64
  %10 = lshr i64 %9, 0
  %11 = trunc i64 %10 to i32
  %12 = lshr i64 %9, 32
  %13 = trunc i64 %12 to i32
  %14 = getelementptr i8, ptr %6, i64 8
  %15 = load <2 x i32>, ptr %14, align 4
  %16 = freeze <2 x i32> %15
  %17 = bitcast <2 x i32> %16 to i64
  %18 = lshr i64 %17, 0
  %19 = trunc i64 %18 to i32
  %20 = lshr i64 %17, 32
  %21 = trunc i64 %20 to i32
  %x.wide = load <4 x i32>, ptr %6, align 4
  %q = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %11
  %q1 = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %13
  %q2 = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %19
  %q3 = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %21
  %y = load i32, ptr addrspace(271) %q
  %y1 = load i32, ptr addrspace(271) %q1
  %y2 = load i32, ptr addrspace(271) %q2
  %y3 = load i32, ptr addrspace(271) %q3
  %22 = insertelement <4 x i32> poison, i32 %y, i64 0
  %23 = insertelement <4 x i32> %22, i32 %y1, i64 1
  %24 = insertelement <4 x i32> %23, i32 %y2, i64 2
  %25 = insertelement <4 x i32> %24, i32 %y3, i64 3
  %z.wide = mul <4 x i32> %25, %x.wide
  store <4 x i32> %z.wide, ptr %6, align 4
  %26 = add nuw i64 %index, 4
  %27 = icmp eq i64 %26, %4
  br i1 %27, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %28 = trunc i64 %4 to i32
  %29 = icmp eq i64 %1, %4
  br i1 %29, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i32 [ 0, %entry ], [ %28, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i32 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %b, i32 %i
  %x = load i32, ptr %p
  %q4 = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %x
  %y4 = load i32, ptr addrspace(271) %q4
  %z = mul i32 %y4, %x
  store i32 %z, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %latch
  ret void
}

define void @change_tail(ptr addrspace(271) noalias %a, ptr noalias %b, i32 %n) #0 {
entry:
  %0 = zext i32 %n to i64
  %1 = call i64 @llvm.umax.i64(i64 %0, i64 1)
  %2 = icmp uge i64 %1, 4
  br i1 %2, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %3 = urem i64 %1, 4
  %4 = sub i64 %1, %3
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %b, i64 %5
  %x.wide = load <4 x i32>, ptr %6, align 4
  %7 = trunc i64 %index to i32
  %8 = mul i32 %7, 4
  %9 = getelementptr i8, ptr addrspace(271) %a, i32 %8
  store <4 x i32> %x.wide, ptr addrspace(271) %9, align 4
  %10 = add nuw i64 %index, 4
  %11 = icmp eq i64 %10, %4
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %12 = trunc i64 %4 to i32
  %13 = icmp eq i64 %1, %4
  br i1 %13, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i32 [ 0, %entry ], [ %12, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i32 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %b, i32 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr addrspace(271) %a, i32 %i
  store i32 %x, ptr addrspace(271) %q
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { "target-cpu"="skylake-avx512" "target-features"="+avx512vl,+avx512bw" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
!6 = distinct !{!6, !1, !2}
!7 = distinct !{!7, !1, !2}
; @change_conditional_store, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_lookup, loop %loop: loop-vectorize: vectorised with 4 lanes
; @change_tail, loop %loop: loop-vectorize: vectorised with 4 lanes
