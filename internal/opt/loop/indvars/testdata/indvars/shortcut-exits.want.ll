; Function Attrs: mustprogress
define i8 @two_exits(i8 %n, i8 %k) #0 {
entry:
  %0 = call i8 @llvm.umax.i8(i8 %n, i8 2)
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i8 [ 1, %entry ], [ %next, %latch ]
  %x = phi i8 [ 3, %entry ], [ %times, %latch ]
  %times = mul i8 %x, %k
  br i1 false, label %early, label %latch

latch:                                            ; preds = %loop
  %next = add nuw i8 %i, 1
  %exitcond = icmp ne i8 %next, %0
  br i1 %exitcond, label %loop, label %exit

early:                                            ; preds = %loop
  %first = phi i8 [ %times, %loop ]
  ret i8 %first

exit:                                             ; preds = %latch
  %last = phi i8 [ %times, %latch ]
  ret i8 %last
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.umax.i8(i8, i8) #1

attributes #0 = { mustprogress }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
