target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_recurrence(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi float [ 1.000000e+00, %vector.ph ], [ %t3, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %15, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %c, i64 %5
  %x.wide = load <4 x float>, ptr %6, align 4
  %u.wide = fadd <4 x float> %x.wide, splat (float 3.000000e+00)
  %v.wide = fdiv <4 x float> %x.wide, %u.wide
  %w.wide = fdiv <4 x float> %u.wide, %v.wide
  %7 = extractelement <4 x float> %w.wide, i64 0
  %t = fsub float %7, %4
  %8 = extractelement <4 x float> %w.wide, i64 1
  %t1 = fsub float %8, %t
  %9 = extractelement <4 x float> %w.wide, i64 2
  %t2 = fsub float %9, %t1
  %10 = extractelement <4 x float> %w.wide, i64 3
  %t3 = fsub float %10, %t2
  %11 = getelementptr i8, ptr %a, i64 %5
  store float %t, ptr %11
  %12 = getelementptr i8, ptr %11, i64 4
  store float %t1, ptr %12
  %13 = getelementptr i8, ptr %11, i64 8
  store float %t2, ptr %13
  %14 = getelementptr i8, ptr %11, i64 12
  store float %t3, ptr %14
  %15 = add nuw i64 %index, 4
  %16 = icmp eq i64 %15, %3
  br i1 %16, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %t.lcssa = phi float [ %t3, %vector.body ]
  %17 = icmp eq i64 %0, %3
  br i1 %17, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %s.resume = phi float [ 1.000000e+00, %entry ], [ %t.lcssa, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %s = phi float [ %s.resume, %scalar.ph ], [ %t4, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %t4 = fsub float %w, %s
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t4, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define float @change_ordered_sum(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %4 = phi float [ 1.000000e+00, %vector.ph ], [ %t3, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %5 = mul i64 %index, 4
  %6 = getelementptr i8, ptr %c, i64 %5
  %x.wide = load <4 x float>, ptr %6, align 4
  %u.wide = fadd <4 x float> %x.wide, splat (float 3.000000e+00)
  %v.wide = fdiv <4 x float> %x.wide, %u.wide
  %w.wide = fdiv <4 x float> %u.wide, %v.wide
  %7 = extractelement <4 x float> %w.wide, i64 0
  %t = fadd float %4, %7
  %8 = extractelement <4 x float> %w.wide, i64 1
  %t1 = fadd float %t, %8
  %9 = extractelement <4 x float> %w.wide, i64 2
  %t2 = fadd float %t1, %9
  %10 = extractelement <4 x float> %w.wide, i64 3
  %t3 = fadd float %t2, %10
  %11 = add nuw i64 %index, 4
  %12 = icmp eq i64 %11, %3
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %t.lcssa = phi float [ %t3, %vector.body ]
  %13 = icmp eq i64 %0, %3
  br i1 %13, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %s.resume = phi float [ 1.000000e+00, %entry ], [ %t.lcssa, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %s = phi float [ %s.resume, %scalar.ph ], [ %t4, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %t4 = fadd float %s, %w
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  %sum = phi float [ %t4, %loop ], [ %t.lcssa, %middle.block ]
  ret float %sum
}

define void @change_through_memory(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  %0 = ptrtoint ptr %a to i64
  %1 = ptrtoint ptr %c to i64
  %2 = sub i64 %0, %1
  %3 = add i64 %2, 3
  %4 = icmp uge i64 %3, 15
  %5 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %6 = icmp uge i64 %5, 4
  %7 = getelementptr i8, ptr %a, i64 4
  %8 = select i1 %6, i1 %4, i1 false
  br i1 %8, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %9 = urem i64 %5, 4
  %10 = sub i64 %5, %9
  %s = load float, ptr %a
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %11 = phi float [ %s, %vector.ph ], [ %t3, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %22, %vector.body ]
  %12 = mul i64 %index, 4
  %13 = getelementptr i8, ptr %c, i64 %12
  %x.wide = load <4 x float>, ptr %13, align 4
  %u.wide = fadd <4 x float> %x.wide, splat (float 3.000000e+00)
  %v.wide = fdiv <4 x float> %x.wide, %u.wide
  %w.wide = fdiv <4 x float> %u.wide, %v.wide
  %14 = extractelement <4 x float> %w.wide, i64 0
  %t = fsub float %14, %11
  %15 = getelementptr i8, ptr %7, i64 %12
  store float %t, ptr %15
  %16 = extractelement <4 x float> %w.wide, i64 1
  %t1 = fsub float %16, %t
  %17 = getelementptr i8, ptr %15, i64 4
  store float %t1, ptr %17
  %18 = extractelement <4 x float> %w.wide, i64 2
  %t2 = fsub float %18, %t1
  %19 = getelementptr i8, ptr %15, i64 8
  store float %t2, ptr %19
  %20 = extractelement <4 x float> %w.wide, i64 3
  %t3 = fsub float %20, %t2
  %21 = getelementptr i8, ptr %15, i64 12
  store float %t3, ptr %21
  %22 = add nuw i64 %index, 4
  %23 = icmp eq i64 %22, %10
  br i1 %23, label %middle.block, label %vector.body, !llvm.loop !6

middle.block:                                     ; preds = %vector.body
  %24 = icmp eq i64 %5, %10
  br i1 %24, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %10, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %r.i = add i64 %i, 0
  %r = getelementptr inbounds float, ptr %a, i64 %r.i
  %s1 = load float, ptr %r
  %t4 = fsub float %w, %s1
  %q.i = add i64 %i, 1
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t4, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !7

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_histogram(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %10, %vector.body ]
  %4 = mul i64 %index, 4
  %5 = getelementptr i8, ptr %c, i64 %4
  %x.wide = load <4 x float>, ptr %5, align 4
  %u.wide = fadd <4 x float> %x.wide, splat (float 3.000000e+00)
  %v.wide = fdiv <4 x float> %x.wide, %u.wide
  %w.wide = fdiv <4 x float> %u.wide, %v.wide
  %k.wide = bitcast <4 x float> %w.wide to <4 x i32>
  %l.wide = and <4 x i32> %k.wide, splat (i32 7)
  %6 = extractelement <4 x i32> %l.wide, i64 0
  %j = zext i32 %6 to i64
  %q = getelementptr inbounds i32, ptr %a, i64 %j
  %7 = extractelement <4 x i32> %l.wide, i64 1
  %j1 = zext i32 %7 to i64
  %q1 = getelementptr inbounds i32, ptr %a, i64 %j1
  %8 = extractelement <4 x i32> %l.wide, i64 2
  %j2 = zext i32 %8 to i64
  %q2 = getelementptr inbounds i32, ptr %a, i64 %j2
  %9 = extractelement <4 x i32> %l.wide, i64 3
  %j3 = zext i32 %9 to i64
  %q3 = getelementptr inbounds i32, ptr %a, i64 %j3
  %s = load i32, ptr %q
  %t = add i32 %s, 1
  store i32 %t, ptr %q
  %s1 = load i32, ptr %q1
  %t1 = add i32 %s1, 1
  store i32 %t1, ptr %q1
  %s2 = load i32, ptr %q2
  %t2 = add i32 %s2, 1
  store i32 %t2, ptr %q2
  %s3 = load i32, ptr %q3
  %t3 = add i32 %s3, 1
  store i32 %t3, ptr %q3
  %10 = add nuw i64 %index, 4
  %11 = icmp eq i64 %10, %3
  br i1 %11, label %middle.block, label %vector.body, !llvm.loop !8

middle.block:                                     ; preds = %vector.body
  %12 = icmp eq i64 %0, %3
  br i1 %12, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %k = bitcast float %w to i32
  %l = and i32 %k, 7
  %j4 = zext i32 %l to i64
  %q4 = getelementptr inbounds i32, ptr %a, i64 %j4
  %s4 = load i32, ptr %q4
  %t4 = add i32 %s4, 1
  store i32 %t4, ptr %q4
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !9

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @keep_latency_bound(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.000000e+00, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %m = fdiv float %w, %s
  %t = fadd float %m, %x
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define float @keep_plain_sum(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.000000e+00, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %t = fadd float %s, %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %sum = phi float [ %t, %loop ]
  ret float %sum
}

define void @keep_branch(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %s = phi float [ 1.000000e+00, %entry ], [ %t, %latch ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %neg = fcmp olt float %x, 0.000000e+00
  br i1 %neg, label %then, label %latch

then:                                             ; preds = %loop
  %m = fsub float %w, %s
  br label %latch

latch:                                            ; preds = %then, %loop
  %t = phi float [ %m, %then ], [ %s, %loop ]
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: optsize
define void @keep_small(ptr noalias %a, ptr noalias %b, ptr noalias %c) #0 {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi float [ 1.000000e+00, %entry ], [ %t, %loop ]
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds float, ptr %c, i64 %p.i
  %x = load float, ptr %p
  %u = fadd float %x, 3.000000e+00
  %v = fdiv float %x, %u
  %w = fdiv float %u, %v
  %t = fsub float %w, %s
  %q.i = add i64 %i, 0
  %q = getelementptr inbounds float, ptr %a, i64 %q.i
  store float %t, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { optsize }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
; @change_recurrence, loop %loop: loop-vectorize: part of the vector loop stays scalar: each trip computes %s from its value on the trip before, in a way that lanes cannot share
; @change_recurrence, loop %loop: loop-vectorize: vectorised with 4 lanes, apart from a recurrence that goes trip by trip
; @change_ordered_sum, loop %loop: loop-vectorize: part of the vector loop stays scalar: %s is a floating-point sum, which lanes would regroup and so round otherwise
; @change_ordered_sum, loop %loop: loop-vectorize: vectorised with 4 lanes, apart from a recurrence that goes trip by trip
; @change_through_memory, loop %loop: loop-vectorize: part of the vector loop stays scalar: %s touches what the store to %q touched on the trip before
; @change_through_memory, loop %loop: loop-vectorize: vectorised with 4 lanes, apart from a recurrence that goes trip by trip, behind a run-time check for overlap
; @change_histogram, loop %loop: loop-vectorize: part of the vector loop stays scalar: %s may touch the element that the store to %q touched on an earlier trip
; @change_histogram, loop %loop: loop-vectorize: vectorised with 4 lanes, apart from a recurrence that goes trip by trip
; @keep_latency_bound, loop %loop: loop-vectorize: each trip computes %s from its value on the trip before, in a way that lanes cannot share; with that left scalar, vectors would gain too little
; @keep_plain_sum, loop %loop: loop-vectorize: %s is a floating-point sum, which lanes would regroup and so round otherwise; with that left scalar, vectors would gain too little; the flag reassoc on its operations would allow that
; @keep_branch, loop %loop: loop-vectorize: each trip computes %s from its value on the trip before, in a way that lanes cannot share
; @keep_small, loop %loop: loop-vectorize: each trip computes %s from its value on the trip before, in a way that lanes cannot share
