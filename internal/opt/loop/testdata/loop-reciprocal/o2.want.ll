target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @sink(i32)

define void @change_for_vectors(ptr %a, i32 %d, i64 %n) {
entry:
  %d.fr = freeze i32 %d
  %0 = call i32 @llvm.umax.i32(i32 %d.fr, i32 1)
  %1 = udiv i32 -1, %0
  %d.reciprocal = zext i32 %1 to i64
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %2 = freeze i32 %x
  %3 = zext i32 %2 to i64
  %4 = mul nuw i64 %3, %d.reciprocal
  %5 = lshr i64 %4, 32
  %6 = trunc i64 %5 to i32
  %7 = mul i32 %6, %d.fr
  %8 = sub i32 %2, %7
  %9 = icmp uge i32 %8, %d.fr
  %10 = zext i1 %9 to i32
  %q = add i32 %6, %10
  store i32 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_64_bits(ptr %a, i64 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i64, ptr %a, i64 %i
  %x = load i64, ptr %p
  %q = udiv i64 %x, %d
  store i64 %q, ptr %p
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

define void @keep_beside_a_call(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = udiv i32 %x, %d
  store i32 %q, ptr %p
  call void @sink(i32 %q)
  br label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
