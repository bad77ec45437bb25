define void @change_step_not_taken(ptr %a, i32 %x, i1 noundef %long) {
entry:
  %low = and i32 %x, 7
  %step = add i32 %low, 1
  %some = zext i1 %long to i32
  %n = mul i32 %some, 40
  %0 = call i32 @llvm.umin.i32(i32 %n, i32 1)
  %1 = sub i32 %n, %0
  %2 = freeze i32 %step
  %3 = call i32 @llvm.umax.i32(i32 %2, i32 1)
  %4 = udiv i32 %1, %3
  %5 = add i32 %4, %0
  %6 = add i32 %5, 1
  %7 = and i32 %6, 1
  %8 = icmp ult i32 %5, 1
  %9 = sub i32 %6, %7
  br i1 %8, label %entry.new.rest, label %entry.new

entry.new:                                        ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %entry.new
  %10 = phi i32 [ 0, %entry.new ], [ %12, %loop ]
  %i = phi i32 [ 0, %entry.new ], [ %next1, %loop ]
  store i32 %i, ptr %a
  %next = add i32 %i, %step
  %11 = add i32 %10, 1
  store i32 %next, ptr %a
  %next1 = add i32 %next, %step
  %12 = add i32 %11, 1
  %13 = icmp ne i32 %12, %9
  br i1 %13, label %loop, label %entry.new.done, !llvm.loop !0

entry.new.done:                                   ; preds = %loop
  %next.lcssa = phi i32 [ %next1, %loop ]
  %14 = icmp eq i32 %7, 0
  br i1 %14, label %exit, label %entry.new.rest

entry.new.rest:                                   ; preds = %entry, %entry.new.done
  %i.resume = phi i32 [ 0, %entry ], [ %next.lcssa, %entry.new.done ]
  store i32 %i.resume, ptr %a
  br label %exit

exit:                                             ; preds = %entry.new.rest, %entry.new.done
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
