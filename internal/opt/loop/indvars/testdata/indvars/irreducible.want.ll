define i32 @join_on_a_cycle(i32 %n) {
entry:
  %0 = call i32 @llvm.smax.i32(i32 %n, i32 0)
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %i.next, %latch ]
  %x = phi i32 [ -3, %entry ], [ %y, %latch ]
  %exitcond = icmp ne i32 %i, %0
  br i1 %exitcond, label %fork, label %done

fork:                                             ; preds = %loop
  br i1 false, label %step, label %join

join:                                             ; preds = %step, %fork
  %j = phi i32 [ 1, %fork ], [ %j.next, %step ]
  %y = phi i32 [ %x, %fork ], [ 0, %step ]
  %again = icmp slt i32 %j, %i
  br i1 %again, label %step, label %latch

step:                                             ; preds = %join, %fork
  %k = phi i32 [ 1, %fork ], [ %j, %join ]
  %j.next = add i32 %k, 1
  br label %join

latch:                                            ; preds = %join
  %i.next = add nuw nsw i32 %i, 1
  br label %loop

done:                                             ; preds = %loop
  %result = phi i32 [ %x, %loop ]
  ret i32 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
