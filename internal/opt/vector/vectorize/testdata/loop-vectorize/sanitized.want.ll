; Function Attrs: sanitize_thread
define void @change_reads_no_gap(ptr noalias %to, ptr %from, i64 %n) #0 {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = icmp uge i64 %0, 2
  br i1 %1, label %vector.ph, label %scalar.ph

vector.ph:                                        ; preds = %entry
  %2 = urem i64 %0, 2
  %3 = sub i64 %0, %2
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %11, %vector.body ]
  %4 = mul i64 %index, 8
  %5 = getelementptr i8, ptr %from, i64 %4
  %x = load i32, ptr %5
  %6 = getelementptr i8, ptr %5, i64 8
  %x1 = load i32, ptr %6
  %7 = insertelement <2 x i32> poison, i32 %x, i64 0
  %8 = insertelement <2 x i32> %7, i32 %x1, i64 1
  %9 = mul i64 %index, 4
  %10 = getelementptr i8, ptr %to, i64 %9
  store <2 x i32> %8, ptr %10, align 4
  %11 = add nuw i64 %index, 2
  %12 = icmp eq i64 %11, %3
  br i1 %12, label %middle.block, label %vector.body, !llvm.loop !0

middle.block:                                     ; preds = %vector.body
  %13 = icmp eq i64 %0, %3
  br i1 %13, label %exit, label %scalar.ph

scalar.ph:                                        ; preds = %middle.block, %entry
  %i.resume = phi i64 [ 0, %entry ], [ %3, %middle.block ]
  br label %loop

loop:                                             ; preds = %scalar.ph, %loop
  %i = phi i64 [ %i.resume, %scalar.ph ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i32], ptr %from, i64 %i
  %x2 = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %to, i64 %i
  store i32 %x2, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %middle.block, %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { sanitize_thread }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !1, !2}
