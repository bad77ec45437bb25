target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_extended_index(ptr noalias %a, ptr noalias %b, ptr noalias %table, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %16, %vector.body ]
  %4 = mul i64 %index, 1
  %5 = getelementptr i8, ptr %b, i64 %4
  %x.wide = load <4 x i8>, ptr %5, align 1
  %square.wide = mul <4 x i8> %x.wide, %x.wide
  %high.wide = lshr <4 x i8> %x.wide, splat (i8 3)
  %mixed.wide = xor <4 x i8> %square.wide, %high.wide
  %6 = extractelement <4 x i8> %mixed.wide, i64 0
  %j = zext i8 %6 to i64
  %t = getelementptr inbounds i32, ptr %table, i64 %j
  %7 = extractelement <4 x i8> %mixed.wide, i64 1
  %j1 = zext i8 %7 to i64
  %t1 = getelementptr inbounds i32, ptr %table, i64 %j1
  %8 = extractelement <4 x i8> %mixed.wide, i64 2
  %j2 = zext i8 %8 to i64
  %t2 = getelementptr inbounds i32, ptr %table, i64 %j2
  %9 = extractelement <4 x i8> %mixed.wide, i64 3
  %j3 = zext i8 %9 to i64
  %t3 = getelementptr inbounds i32, ptr %table, i64 %j3
  %y = load i32, ptr %t
  %y1 = load i32, ptr %t1
  %y2 = load i32, ptr %t2
  %y3 = load i32, ptr %t3
  %10 = insertelement <4 x i32> poison, i32 %y, i64 0
  %11 = insertelement <4 x i32> %10, i32 %y1, i64 1
  %12 = insertelement <4 x i32> %11, i32 %y2, i64 2
  %13 = insertelement <4 x i32> %12, i32 %y3, i64 3
  %14 = mul i64 %index, 4
  %15 = getelementptr i8, ptr %a, i64 %14
  store <4 x i32> %13, ptr %15, align 4
  %16 = add nuw i64 %index, 4
  %17 = icmp eq i64 %16, %3
  br i1 %17, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %18 = icmp eq i64 %0, %3
  br i1 %18, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %square = mul i8 %x, %x
  %high = lshr i8 %x, 3
  %mixed = xor i8 %square, %high
  %j4 = zext i8 %mixed to i64
  %t4 = getelementptr inbounds i32, ptr %table, i64 %j4
  %y4 = load i32, ptr %t4
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y4, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_index_is_added(ptr noalias %a, ptr noalias %b, ptr noalias %table, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 4
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 4
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %16, %vector.body ]
  %4 = mul i64 %index, 1
  %5 = getelementptr i8, ptr %b, i64 %4
  %x.wide = load <4 x i8>, ptr %5, align 1
  %6 = extractelement <4 x i8> %x.wide, i64 0
  %j = zext i8 %6 to i64
  %t = getelementptr inbounds i32, ptr %table, i64 %j
  %7 = extractelement <4 x i8> %x.wide, i64 1
  %j1 = zext i8 %7 to i64
  %t1 = getelementptr inbounds i32, ptr %table, i64 %j1
  %8 = extractelement <4 x i8> %x.wide, i64 2
  %j2 = zext i8 %8 to i64
  %t2 = getelementptr inbounds i32, ptr %table, i64 %j2
  %9 = extractelement <4 x i8> %x.wide, i64 3
  %j3 = zext i8 %9 to i64
  %t3 = getelementptr inbounds i32, ptr %table, i64 %j3
  %found = load i32, ptr %t
  %found1 = load i32, ptr %t1
  %found2 = load i32, ptr %t2
  %found3 = load i32, ptr %t3
  %10 = insertelement <4 x i32> poison, i32 %found, i64 0
  %11 = insertelement <4 x i32> %10, i32 %found1, i64 1
  %12 = insertelement <4 x i32> %11, i32 %found2, i64 2
  %13 = insertelement <4 x i32> %12, i32 %found3, i64 3
  %wide.wide = zext <4 x i8> %x.wide to <4 x i32>
  %y.wide = add <4 x i32> %13, %wide.wide
  %14 = mul i64 %index, 4
  %15 = getelementptr i8, ptr %a, i64 %14
  store <4 x i32> %y.wide, ptr %15, align 4
  %16 = add nuw i64 %index, 4
  %17 = icmp eq i64 %16, %3
  br i1 %17, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %18 = icmp eq i64 %0, %3
  br i1 %18, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %j4 = zext i8 %x to i64
  %t4 = getelementptr inbounds i32, ptr %table, i64 %j4
  %found4 = load i32, ptr %t4
  %wide = zext i8 %x to i32
  %y = add i32 %found4, %wide
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { "target-features"="+avx2" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
