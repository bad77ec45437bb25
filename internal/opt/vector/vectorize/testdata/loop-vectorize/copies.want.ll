target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_guarded_division(ptr noalias %b, ptr noalias %c, ptr noalias %table, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 2
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 2
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %lane.end1, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %13, %lane.end1 ]
  %4 = mul i64 %index, 8
  %5 = getelementptr i8, ptr %b, i64 %4
  %x = load i64, ptr %5
  %6 = getelementptr i8, ptr %5, i64 8
  %x1 = load i64, ptr %6
  %x.wide = load <2 x i64>, ptr %5, align 8
  %wanted.wide = icmp eq <2 x i64> %x.wide, splat (i64 77)
  %7 = getelementptr i8, ptr %c, i64 %4
  %y.wide = call <2 x i64> @llvm.masked.load.v2i64.p0(ptr align 8 %7, <2 x i1> %wanted.wide, <2 x i64> poison)
  %8 = add i64 %index, 0
  %j = udiv i64 %x, 2
  %t = getelementptr inbounds i64, ptr %table, i64 %j
  %j1 = udiv i64 %x1, 2
  %t1 = getelementptr inbounds i64, ptr %table, i64 %j1
  %z.wide = icmp eq <2 x i64> %y.wide, zeroinitializer
  %9 = select <2 x i1> %wanted.wide, <2 x i1> %z.wide, <2 x i1> zeroinitializer
  %10 = extractelement <2 x i1> %9, i64 0
  br i1 %10, label %lane.if, label %lane.end

lane.if:                                          ; preds = %vector.body
  store i64 %8, ptr %t
  br label %lane.end

lane.end:                                         ; preds = %lane.if, %vector.body
  %11 = add i64 %index, 1
  %12 = extractelement <2 x i1> %9, i64 1
  br i1 %12, label %lane.if1, label %lane.end1

lane.if1:                                         ; preds = %lane.end
  store i64 %11, ptr %t1
  br label %lane.end1

lane.end1:                                        ; preds = %lane.if1, %lane.end
  %13 = add nuw i64 %index, 2
  %14 = icmp eq i64 %13, %3
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %lane.end1
  %15 = icmp eq i64 %0, %3
  br i1 %15, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %latch
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %latch ]
  %p = getelementptr inbounds i64, ptr %b, i64 %i
  %x2 = load i64, ptr %p
  %wanted = icmp eq i64 %x2, 77
  br i1 %wanted, label %inner, label %latch

inner:                                            ; preds = %loop
  %q = getelementptr inbounds i64, ptr %c, i64 %i
  %y = load i64, ptr %q
  %z = icmp eq i64 %y, 0
  br i1 %z, label %then, label %latch

then:                                             ; preds = %inner
  %j2 = udiv i64 %x2, 2
  %t2 = getelementptr inbounds i64, ptr %table, i64 %j2
  store i64 %i, ptr %t2
  br label %latch

latch:                                            ; preds = %then, %inner, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x i64> @llvm.masked.load.v2i64.p0(ptr captures(none), <2 x i1>, <2 x i64>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #2

attributes #0 = { "target-features"="+avx2" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
