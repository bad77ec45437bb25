target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(i64)

define void @change_sum_of_products(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %twice = shl nsw i32 %a, 1
  %plane = mul nsw i32 %twice, %b
  %row = mul nsw i32 %b, %n
  %base = add nsw i32 %plane, %row
  %0 = sext i32 %base to i64
  %1 = sext i32 %n to i64
  %2 = call i64 @llvm.smax.i64(i64 %1, i64 2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.wide = phi i64 [ 1, %entry ], [ %next.wide, %loop ]
  %x.wide = add nsw i64 %0, %i.wide
  call void @use(i64 %x.wide)
  %next.wide = add nuw nsw i64 %i.wide, 1
  %exitcond = icmp ne i64 %next.wide, %2
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_square(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %0 = sext i32 %a to i64
  %1 = sext i32 %b to i64
  %2 = sext i32 %n to i64
  %3 = call i64 @llvm.smax.i64(i64 %2, i64 2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.wide = phi i64 [ 1, %entry ], [ %next.wide, %loop ]
  %square.wide = mul nuw nsw i64 %i.wide, %i.wide
  %row.wide = mul nsw i64 %i.wide, %0
  %sum.wide = sub nsw i64 %square.wide, %row.wide
  %x.wide = add nsw i64 %sum.wide, %1
  call void @use(i64 %x.wide)
  %next.wide = add nuw nsw i64 %i.wide, 1
  %exitcond = icmp ne i64 %next.wide, %3
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_unsigned(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %0 = zext i32 %a to i64
  %1 = zext i32 %b to i64
  %2 = sext i32 %n to i64
  %3 = call i64 @llvm.smax.i64(i64 %2, i64 2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i.wide = phi i64 [ 1, %entry ], [ %next.wide, %loop ]
  %row.wide = mul nuw nsw i64 %i.wide, %0
  %sum.wide = add nuw nsw i64 %row.wide, %1
  %x.wide = mul nuw i64 %sum.wide, %i.wide
  call void @use(i64 %x.wide)
  %next.wide = add nuw nsw i64 %i.wide, 1
  %exitcond = icmp ne i64 %next.wide, %3
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @step_that_may_wrap(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %0 = call i32 @llvm.smax.i32(i32 %n, i32 2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %a
  %x = add i32 %row, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %next, %0
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @flag_of_the_other_sign(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %0 = call i32 @llvm.smax.i32(i32 %n, i32 2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nuw i32 %i, %a
  %x = add nuw i32 %row, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %next, %0
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @signed_step_after_an_unsigned_one(i32 %a, i32 %b, i32 %n, ptr %p) {
entry:
  %0 = call i32 @llvm.smax.i32(i32 %n, i32 2)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %row = mul nuw i32 %i, %a
  %x = add nsw i32 %row, %b
  %wide = sext i32 %x to i64
  call void @use(i64 %wide)
  %next = add nuw nsw i32 %i, 1
  %exitcond = icmp ne i32 %next, %0
  br i1 %exitcond, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
