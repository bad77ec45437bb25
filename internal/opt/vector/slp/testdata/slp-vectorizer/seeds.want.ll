target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define i32 @change_reduction(ptr %a, i32 %s0) {
  %p0 = getelementptr inbounds i32, ptr %a, i64 0
  %1 = load <8 x i32>, ptr %p0, align 4
  %2 = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %1)
  %3 = add i32 %2, %s0
  ret i32 %3
}

define <2 x double> @change_inserts(ptr %a) {
  %p0 = getelementptr inbounds double, ptr %a, i64 0
  %1 = load <2 x double>, ptr %p0, align 8
  %2 = fmul <2 x double> %1, %1
  ret <2 x double> %2
}

define double @change_phis(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %0 = phi <2 x double> [ <double 0.000000e+00, double 1.000000e+00>, %entry ], [ %2, %loop ]
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x double], ptr %a, i64 %i
  %1 = load <2 x double>, ptr %p, align 8
  %2 = fadd <2 x double> %0, %1
  %3 = extractelement <2 x double> %2, i64 1
  %4 = extractelement <2 x double> %2, i64 0
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %both = fdiv double %4, %3
  ret double %both
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
