define void @counts_away_from_its_bound(ptr %a, i16 %n) {
entry:
  %bound = sext i16 %n to i32
  %0 = icmp sgt i32 %bound, -3
  %1 = select i1 %0, i32 2147483646, i32 0
  %2 = icmp ule i32 %1, 125
  %3 = zext i32 %1 to i64
  %4 = add i64 %3, 1
  %5 = icmp uge i64 %4, 2
  %6 = getelementptr i8, ptr %a, i64 254
  %7 = select i1 %5, i1 %2, i1 false
  br i1 %7, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %8 = urem i64 %4, 2
  %9 = sub i64 %4, %8
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %13, %vector.body ]
  %10 = mul i64 %index, -1
  %11 = getelementptr i8, ptr %6, i64 %10
  %12 = getelementptr i8, ptr %11, i64 -1
  store <2 x i8> splat (i8 7), ptr %12, align 1
  %13 = add nuw i64 %index, 2
  %14 = icmp eq i64 %13, %9
  br i1 %14, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %15 = trunc i64 %9 to i8
  %16 = mul i8 %15, -1
  %17 = add i8 -2, %16
  %18 = icmp eq i64 %4, %9
  br i1 %18, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i8 [ -2, %entry ], [ %17, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i8 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %at = zext i8 %i to i32
  %p = getelementptr i8, ptr %a, i32 %at
  store i8 7, ptr %p
  %next = add i8 %i, -1
  %wide = sext i8 %next to i32
  %more = icmp slt i32 %wide, %bound
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

define void @change_counts_towards_it(ptr %a, i32 %bound) {
entry:
  %0 = call i32 @llvm.smax.i32(i32 %bound, i32 1)
  %1 = add i32 %0, -1
  %2 = icmp ule i32 %1, 254
  %3 = sext i32 %bound to i64
  %4 = call i64 @llvm.smax.i64(i64 %3, i64 1)
  %5 = icmp uge i64 %4, 2
  %6 = select i1 %5, i1 %2, i1 false
  br i1 %6, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %7 = urem i64 %4, 2
  %8 = sub i64 %4, %7
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %9 = mul i64 %index, 1
  %10 = getelementptr i8, ptr %a, i64 %9
  store <2 x i8> splat (i8 7), ptr %10, align 1
  %11 = add nuw i64 %index, 2
  %12 = icmp eq i64 %11, %8
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !4

middle.block:                                     ; preds = %vector.body
  %13 = trunc i64 %8 to i8
  %14 = icmp eq i64 %4, %8
  br i1 %14, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i8 [ 0, %entry ], [ %13, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i8 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %at = zext i8 %i to i32
  %p = getelementptr i8, ptr %a, i32 %at
  store i8 7, ptr %p
  %next = add i8 %i, 1
  %wide = zext i8 %next to i32
  %more = icmp slt i32 %wide, %bound
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !1, !2}
; @counts_away_from_its_bound, loop %loop: loop-vectorize: vectorised with 2 lanes, behind a run-time check of a counter or a stride
; @change_counts_towards_it, loop %loop: loop-vectorize: vectorised with 2 lanes, behind a run-time check of a counter or a stride
