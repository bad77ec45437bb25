target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-linux-gnu"

define i64 @f(ptr align 8 dereferenceable(64) %a, ptr %b, ptr %c, i8 %n0, i8 noundef %n1, i8 noundef %n2) {
entry:
  %0 = and i8 %n0, 1
  %1 = add i8 %0, %n0
  %2 = add i8 %1, -1
  br label %loop6

loop6:                                            ; preds = %join22, %entry
  %v5 = phi i8 [ %n0, %entry ], [ %t109, %join22 ]
  %t14 = sext i8 %v5 to i64
  %3 = shl i8 %v5, 1
  %t29 = icmp sgt i8 0, %3
  br i1 %t29, label %next30, label %join22

next30:                                           ; preds = %loop6
  %4 = add i8 %v5, -28
  %t81 = and i8 0, %4
  %t94 = call i8 @llvm.smin.i8(i8 0, i8 %v5)
  %t100 = icmp eq i8 %v5, %2
  br label %join22

join22:                                           ; preds = %next30, %loop6
  %t109 = add i8 %v5, 1
  %t111 = icmp ult i8 %t109, 0
  br i1 %t111, label %loop6, label %exit4

exit4:                                            ; preds = %join22
  ret i64 0
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.smin.i8(i8, i8) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
