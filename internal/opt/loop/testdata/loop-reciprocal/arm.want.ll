target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-linux-gnueabihf"

define void @change_as_the_routine_is_there(ptr %a, i32 %d, i64 %n) {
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

define void @keep_as_the_unsigned_routine_is_not(ptr %a, i32 %d, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = sdiv i32 %x, %d
  store i32 %q, ptr %p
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
