; The check is dear, but it and the test of the trips fold into one condition, so there is nothing to put off.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@padded = internal global { i8, i32, i32 } { i8 0, i32 0, i32 1 }

define i64 @folded_conditions(ptr %a, ptr align 8 dereferenceable(64) %b, ptr %c, i8 noundef %n0, i8 noundef %n1, i8 noundef %n2) mustprogress "target-features"="+avx2" {
entry:
  %0 = zext i8 %n0 to i64
  br label %upwards38

upwards38:                                        ; preds = %upwards38, %entry
  %v35 = phi i64 [ 0, %entry ], [ %6, %upwards38 ]
  store i32 8, ptr getelementptr (i8, ptr @padded, i64 2), align 1
  %1 = zext i8 %n1 to i64
  %2 = mul i64 %v35, %1
  %3 = and i64 %2, 3
  %4 = getelementptr i8, ptr @padded, i64 %3
  %5 = load i8, ptr %4, align 1
  %6 = add nsw i64 %v35, 1
  %7 = icmp slt i64 %6, %0
  br i1 %7, label %upwards38, label %exit34

exit34:                                           ; preds = %upwards38
  ret i64 0
}
