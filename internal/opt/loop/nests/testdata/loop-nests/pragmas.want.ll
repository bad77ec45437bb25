target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_inner_pragma(ptr %a) {
entry:
  br i1 true, label %nest.ph, label %nest.exit2

nest.ph:                                          ; preds = %entry
  br label %nest.body

nest.body:                                        ; preds = %nest.exit1, %nest.ph
  %0 = phi i64 [ 0, %nest.ph ], [ %15, %nest.exit1 ]
  %1 = mul i64 %0, 4
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph1, label %nest.exit1

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.exit, %nest.ph1
  %3 = phi i64 [ 0, %nest.ph1 ], [ %12, %nest.exit ]
  %4 = mul i64 %3, 64
  %5 = getelementptr i8, ptr %2, i64 %4
  br i1 true, label %nest.ph2, label %nest.exit

nest.ph2:                                         ; preds = %nest.body1
  br label %nest.body2

nest.body2:                                       ; preds = %nest.body2, %nest.ph2
  %6 = phi i64 [ 0, %nest.ph2 ], [ %10, %nest.body2 ]
  %conv = trunc i64 %6 to i32
  %7 = mul i64 %6, 1024
  %8 = getelementptr i8, ptr %5, i64 %7
  store i32 %conv, ptr %8, align 4, !llvm.access.group !0
  %9 = getelementptr i8, ptr %8, i64 64
  store i32 %conv, ptr %9, align 4, !llvm.access.group !0
  %10 = add nuw nsw i64 %6, 1
  %11 = icmp slt i64 %10, 2
  br i1 %11, label %nest.body2, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body2, %nest.body1
  %12 = add nuw nsw i64 %3, 2
  %13 = icmp slt i64 %12, 1
  br i1 %13, label %nest.body1, label %nest.exit1, !llvm.loop !3

nest.exit1:                                       ; preds = %nest.exit, %nest.body
  %14 = phi i64 [ 0, %nest.body ], [ %12, %nest.exit ]
  %15 = add nuw nsw i64 %0, 1
  %16 = icmp slt i64 %15, 8
  br i1 %16, label %nest.body, label %nest.exit2

nest.exit2:                                       ; preds = %nest.exit1, %entry
  br label %end14.joined

end14.joined:                                     ; preds = %nest.exit2
  ret void
}

define void @keep_unfused(ptr %a) {
entry:
  br label %body

body:                                             ; preds = %body, %entry
  %i = phi i64 [ %inc, %body ], [ 0, %entry ]
  %at = getelementptr inbounds i32, ptr %a, i64 %i
  %0 = load i32, ptr %at
  %add = add nsw i32 %0, 1
  store i32 %add, ptr %at
  %inc = add nsw i64 %i, 1
  %cmp = icmp slt i64 %inc, 5
  br i1 %cmp, label %body, label %body4.preheader

body4.preheader:                                  ; preds = %body
  br label %body4

body4:                                            ; preds = %body4, %body4.preheader
  %i1 = phi i64 [ %inc7, %body4 ], [ 0, %body4.preheader ]
  %at5 = getelementptr inbounds i32, ptr %a, i64 %i1
  %1 = load i32, ptr %at5
  %mul = mul nsw i32 %1, 3
  store i32 %mul, ptr %at5
  %inc7 = add nsw i64 %i1, 1
  %cmp3 = icmp slt i64 %inc7, 5
  br i1 %cmp3, label %body4, label %end8, !llvm.loop !4

end8:                                             ; preds = %body4
  ret void
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.vectorize.width", i32 1}
; @change_inner_pragma, loop %cond4.preheader: loop-nests: unrolled 2 times and jammed
; @change_inner_pragma, loop %body6: loop-nests: jammed: 2 copies of it, from unrolling %cond4.preheader, run as one loop
; @keep_unfused, loop %body: loop-nests: it or the loop after it has a pragma that is not meant for both
