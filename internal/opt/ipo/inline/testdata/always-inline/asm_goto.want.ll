target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define i32 @change_twice(i32 %x) {
  %out = callbr i32 asm sideeffect "test $1, $1; jne ${2:l}", "=r,0,!i"(i32 %x)
          to label %no [label %yes]

no:                                               ; preds = %0
  br label %yes

yes:                                              ; preds = %no, %0
  %r = phi i32 [ %out, %0 ], [ 0, %no ]
  br label %1

1:                                                ; preds = %yes
  %out1 = callbr i32 asm sideeffect "test $1, $1; jne ${2:l}", "=r,0,!i"(i32 %r)
          to label %no1 [label %yes1]

no1:                                              ; preds = %1
  br label %yes1

yes1:                                             ; preds = %1, %no1
  %r1 = phi i32 [ %out1, %1 ], [ 0, %no1 ]
  br label %2

2:                                                ; preds = %yes1
  ret i32 %r1
}
