target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @tick()

define void @changeColumnFromOuterCounter(ptr noalias %a, ptr noalias %b) {
entry:
  br label %round

round:                                            ; preds = %again.joined, %entry
  %r = phi i64 [ 0, %entry ], [ %r.next, %again.joined ]
  %0 = lshr i64 %r, 2
  %1 = mul i64 %0, 4
  %2 = getelementptr i8, ptr %a, i64 %1
  br i1 true, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %round
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %3 = phi i64 [ 0, %nest.ph ], [ %14, %nest.exit ]
  %4 = mul i64 %3, 16
  %5 = getelementptr i8, ptr %2, i64 %4
  %6 = mul i64 %3, 64
  %7 = getelementptr i8, ptr %b, i64 %6
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  %8 = load i32, ptr %5, align 4, !llvm.access.group !0
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %9 = phi i64 [ 0, %nest.ph1 ], [ %12, %nest.body1 ]
  %10 = mul i64 %9, 4
  %11 = getelementptr i8, ptr %7, i64 %10
  store i32 %8, ptr %11, align 4, !llvm.access.group !0
  %12 = add nuw nsw i64 %9, 1
  %13 = icmp slt i64 %12, 8
  br i1 %13, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %14 = add nuw nsw i64 %3, 1
  %15 = icmp slt i64 %14, 8
  br i1 %15, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %round
  br label %again.joined

again.joined:                                     ; preds = %nest.exit1
  call void @tick()
  %r.next = add i64 %r, 1
  %rounds = icmp ult i64 %r.next, 9
  br i1 %rounds, label %round, label %exit

exit:                                             ; preds = %again.joined
  ret void
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
