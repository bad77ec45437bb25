target datalayout = "e-m:e-Fn32-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512"
target triple = "powerpc64le-linux-gnu"

define i64 @f(ptr %a, ptr noalias %b, ptr noalias %c, i8 noundef %n0, i8 %n1, i32 %n2) {
entry:
  %0 = freeze i32 %n2
  %1 = sext i32 %0 to i64
  br label %loop11

loop11:                                           ; preds = %join15, %entry
  %lsr.iv = phi i64 [ 0, %entry ], [ %lsr.iv.next1, %join15 ]
  %v6 = phi i8 [ 0, %entry ], [ %t99, %join15 ]
  switch i8 0, label %join15 [
    i8 0, label %case21
    i8 1, label %case22
    i8 3, label %join15
  ]

case21:                                           ; preds = %loop11
  br label %join15

case22:                                           ; preds = %loop11
  %2 = call i64 @llvm.umax.i64(i64 %lsr.iv, i64 1)
  %3 = shl i64 %2, 3
  %4 = getelementptr i8, ptr %c, i64 %3
  %5 = mul i64 %2, -8
  br label %loop53

loop53:                                           ; preds = %join64, %case22
  %lsr.iv1 = phi i64 [ %5, %case22 ], [ %lsr.iv.next, %join64 ]
  %6 = getelementptr i8, ptr %4, i64 %lsr.iv1
  %t61 = load i64, ptr %6, align 1
  %t63 = icmp ne i64 %t61, 33
  br i1 %t63, label %next65, label %join64

next65:                                           ; preds = %loop53
  br label %join64

join64:                                           ; preds = %next65, %loop53
  %lsr.iv.next = add i64 %lsr.iv1, 8
  %t84 = icmp ne i64 %lsr.iv.next, 0
  br i1 %t84, label %loop53, label %exit43

exit43:                                           ; preds = %join64
  br label %join15

join15:                                           ; preds = %exit43, %case21, %loop11, %loop11
  %t99 = add nuw i8 %v6, 1
  %lsr.iv.next1 = add i64 %lsr.iv, %1
  br label %loop11
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
