; A value is frozen where an outer loop's new counter can use it too.
target datalayout = "e-m:e-Fn32-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512"
target triple = "powerpc64le-linux-gnu"

define i64 @f(ptr %a, ptr noalias %b, ptr noalias %c, i8 noundef %n0, i8 %n1, i32 %n2) {
entry:
  br label %loop11

loop11:
  %v6 = phi i8 [ 0, %entry ], [ %t99, %join15 ]
  switch i8 0, label %join15 [
    i8 0, label %case21
    i8 1, label %case22
    i8 3, label %join15
  ]

case21:
  br label %join15

case22:
  %t49 = zext i8 %v6 to i64
  %t50 = sext i32 %n2 to i64
  %t51 = mul nsw i64 %t49, %t50
  br label %loop53

loop53:
  %v44 = phi i64 [ 0, %case22 ], [ %t82, %join64 ]
  %t60 = getelementptr inbounds i64, ptr %c, i64 %v44
  %t61 = load i64, ptr %t60, align 1
  %t63 = icmp ne i64 %t61, 33
  br i1 %t63, label %next65, label %join64

next65:
  br label %join64

join64:
  %t82 = add nuw nsw i64 %v44, 1
  %t84 = icmp ult i64 %t82, %t51
  br i1 %t84, label %loop53, label %exit43

exit43:
  br label %join15

join15:
  %t99 = add nuw i8 %v6, 1
  br label %loop11
}
