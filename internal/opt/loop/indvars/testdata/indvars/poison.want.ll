target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define i64 @change_exponent_is_frozen(i64 noundef %n, i64 %b) {
entry:
  %0 = add i64 %n, -1
  %1 = icmp ult i64 %0, 12
  br i1 %1, label %entry.short, label %entry.long

entry.long:                                       ; preds = %entry
  %2 = icmp ult i64 %0, %b
  %3 = call i64 @llvm.umin.i64(i64 %b, i64 %0)
  %4 = freeze i64 %3
  br label %entry.long.power

entry.long.power:                                 ; preds = %entry.long.power, %entry.long
  %5 = phi i64 [ 1, %entry.long ], [ %10, %entry.long.power ]
  %6 = phi i64 [ 3, %entry.long ], [ %11, %entry.long.power ]
  %7 = phi i64 [ %4, %entry.long ], [ %12, %entry.long.power ]
  %8 = trunc i64 %7 to i1
  %9 = mul i64 %6, %5
  %10 = select i1 %8, i64 %9, i64 %5
  %11 = mul i64 %6, %6
  %12 = lshr i64 %7, 1
  %13 = icmp ne i64 %12, 0
  br i1 %13, label %entry.long.power, label %entry.long.done, !llvm.loop !0

entry.long.done:                                  ; preds = %entry.long.power
  %14 = phi i64 [ %10, %entry.long.power ]
  %15 = mul i64 %14, 3
  %16 = select i1 %2, i64 %15, i64 %14
  br label %exit.join

entry.short:                                      ; preds = %entry
  br label %loop

loop:                                             ; preds = %entry.short, %loop
  %i = phi i64 [ 0, %entry.short ], [ %next, %loop ]
  %x = phi i64 [ 1, %entry.short ], [ %y, %loop ]
  %early = icmp ult i64 %i, %b
  %times = mul i64 %x, 3
  %y = select i1 %early, i64 %times, i64 %x
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %loop
  %last = phi i64 [ %y, %loop ]
  br label %exit.join

exit.join:                                        ; preds = %entry.long.done, %exit
  %last.join = phi i64 [ %last, %exit ], [ %16, %entry.long.done ]
  ret i64 %last.join
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.mustprogress"}
!2 = !{!"llvm.loop.unroll.disable"}
!3 = distinct !{!3, !4, !2}
!4 = !{!"gyre.loop.short"}
