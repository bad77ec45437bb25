target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_any_count(ptr %v, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %first.preheader, label %exit

first.preheader:                                  ; preds = %entry
  %0 = icmp slt i64 0, %n
  br i1 %0, label %nest.ph, label %nest.exit

nest.ph:                                          ; preds = %first.preheader
  br label %nest.body

nest.body:                                        ; preds = %nest.body, %nest.ph
  %1 = phi i32 [ 0, %nest.ph ], [ %bits.next, %nest.body ]
  %2 = phi i32 [ 0, %nest.ph ], [ %sum.next, %nest.body ]
  %3 = phi i64 [ 0, %nest.ph ], [ %7, %nest.body ]
  %4 = mul i64 %3, 4
  %5 = getelementptr i8, ptr %v, i64 %4
  %6 = load i32, ptr %5, align 4, !llvm.access.group !0
  %sum.next = add i32 %2, %6
  %bits.next = xor i32 %1, %6
  %7 = add nuw nsw i64 %3, 1
  %8 = icmp slt i64 %7, %n
  br i1 %8, label %nest.body, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body, %first.preheader
  %9 = phi i32 [ 0, %first.preheader ], [ %bits.next, %nest.body ]
  %10 = phi i32 [ 0, %first.preheader ], [ %sum.next, %nest.body ]
  br label %done.joined

done.joined:                                      ; preds = %nest.exit
  %sum.next.lcssa = phi i32 [ %10, %nest.exit ]
  %bits.next.lcssa = phi i32 [ %9, %nest.exit ]
  %both = sub i32 %sum.next.lcssa, %bits.next.lcssa
  br label %exit

exit:                                             ; preds = %done.joined, %entry
  %r = phi i32 [ 0, %entry ], [ %both, %done.joined ]
  ret i32 %r
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
