target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_downwards(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = shl i64 %n, 2
  %3 = getelementptr i8, ptr %b, i64 %2
  %4 = getelementptr i8, ptr %a, i64 %2
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %5 = urem i64 %0, 4
  %6 = sub i64 %0, %5
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %k.wide = phi <4 x i32> [ <i32 3, i32 2, i32 1, i32 0>, %vector.ph ], [ %14, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %12, %vector.body ]
  %7 = mul i64 %index, -4
  %8 = getelementptr i8, ptr %3, i64 %7
  %9 = getelementptr i8, ptr %8, i64 -12
  %x.wide = load <4 x i32>, ptr %9, align 4
  %y.wide = add <4 x i32> %x.wide, %k.wide
  %10 = getelementptr i8, ptr %4, i64 %7
  %11 = getelementptr i8, ptr %10, i64 -12
  store <4 x i32> %y.wide, ptr %11, align 4
  %12 = add nuw i64 %index, 4
  %13 = icmp eq i64 %12, %6
  %14 = add <4 x i32> %k.wide, splat (i32 4)
  br i1 %13, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %15 = icmp eq i64 %0, %6
  br i1 %15, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %6, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %d = sub i64 %n, %i
  %p.i = add i64 %d, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %k = trunc i64 %i to i32
  %y = add i32 %x, %k
  %q.i = add i64 %d, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_mostly_downwards(ptr noalias %a, ptr noalias %b, ptr noalias %c, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  %2 = shl i64 %n, 2
  %3 = getelementptr i8, ptr %a, i64 %2
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %4 = urem i64 %0, 4
  %5 = sub i64 %0, %4
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %6 = phi <4 x i32> [ <i32 1, i32 poison, i32 poison, i32 poison>, %vector.ph ], [ %9, %vector.body ]
  %index = phi i64 [ 0, %vector.ph ], [ %15, %vector.body ]
  %7 = mul i64 %index, 4
  %8 = getelementptr i8, ptr %b, i64 %7
  %x.wide = load <4 x i32>, ptr %8, align 4
  %9 = shufflevector <4 x i32> %x.wide, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %10 = mul i64 %index, -4
  %11 = getelementptr i8, ptr %3, i64 %10
  %12 = getelementptr i8, ptr %11, i64 -12
  %z.wide = load <4 x i32>, ptr %12, align 4
  %13 = shufflevector <4 x i32> %9, <4 x i32> %6, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %y.wide = sub <4 x i32> %z.wide, %13
  %14 = getelementptr i8, ptr %11, i64 -12
  store <4 x i32> %y.wide, ptr %14, align 4
  %15 = add nuw i64 %index, 4
  %16 = icmp eq i64 %15, %5
  br i1 %16, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %17 = phi <4 x i32> [ %9, %vector.body ]
  %18 = extractelement <4 x i32> %17, i64 0
  %19 = icmp eq i64 %0, %5
  br i1 %19, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %old.resume = phi i32 [ 1, %entry ], [ %18, %middle.block ]
  %i.resume = phi i64 [ 0, %entry ], [ %5, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %old = phi i32 [ %old.resume, %scalar.ph ], [ %x, %loop ]
  %d = sub i64 %n, %i
  %p.i = add i64 %i, 0
  %p = getelementptr inbounds i32, ptr %b, i64 %p.i
  %x = load i32, ptr %p
  %q.i = add i64 %d, 0
  %q = getelementptr inbounds i32, ptr %a, i64 %q.i
  %z = load i32, ptr %q
  %y = sub i32 %z, %old
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
