target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@padded = internal global { i8, i32, i32 } { i8 0, i32 0, i32 1 }

; Function Attrs: mustprogress
define i64 @folded_conditions(ptr %a, ptr align 8 dereferenceable(64) %b, ptr %c, i8 noundef %n0, i8 noundef %n1, i8 noundef %n2) #0 {
entry:
  %0 = zext i8 %n0 to i64
  %1 = call i64 @llvm.smax.i64(i64 %0, i64 1)
  br label %scalar.ph

scalar.ph:                                        ; preds = %entry
  %v35.resume = phi i64 [ 0, %entry ]
  br label %upwards38

upwards38:                                        ; preds = %scalar.ph, %upwards38
  %v35 = phi i64 [ %v35.resume, %scalar.ph ], [ %7, %upwards38 ]
  store i32 8, ptr getelementptr (i8, ptr @padded, i64 2), align 1
  %2 = zext i8 %n1 to i64
  %3 = mul i64 %v35, %2
  %4 = and i64 %3, 3
  %5 = getelementptr i8, ptr @padded, i64 %4
  %6 = load i8, ptr %5, align 1
  %7 = add nsw i64 %v35, 1
  %8 = icmp slt i64 %7, %0
  br i1 %8, label %upwards38, label %exit34, !llvm.loop !0

exit34:                                           ; preds = %upwards38
  ret i64 0
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i2 @llvm.umax.i2(i2, i2) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { mustprogress "target-features"="+avx2" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
