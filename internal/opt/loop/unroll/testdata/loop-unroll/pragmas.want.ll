define void @change_count(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = and i64 %0, 1
  %3 = icmp ult i64 %1, 1
  %4 = sub i64 %0, %2
  br i1 %3, label %entry.new.rest, label %entry.new

entry.new:                                        ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %entry.new
  %5 = phi i64 [ 0, %entry.new ], [ %7, %loop ]
  %i = phi i64 [ 0, %entry.new ], [ %next1, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %6 = add i64 %5, 1
  %p1 = getelementptr inbounds i32, ptr %a, i64 %next
  %x1 = load i32, ptr %p1
  %y1 = add i32 %x1, 1
  store i32 %y1, ptr %p1
  %next1 = add nuw nsw i64 %next, 1
  %7 = add i64 %6, 1
  %8 = icmp ne i64 %7, %4
  br i1 %8, label %loop, label %entry.new.done, !llvm.loop !0

entry.new.done:                                   ; preds = %loop
  %next.lcssa = phi i64 [ %next1, %loop ]
  %9 = icmp eq i64 %2, 0
  br i1 %9, label %exit, label %entry.new.rest

entry.new.rest:                                   ; preds = %entry, %entry.new.done
  %i.resume = phi i64 [ 0, %entry ], [ %next.lcssa, %entry.new.done ]
  %p.rest = getelementptr inbounds i32, ptr %a, i64 %i.resume
  %x.rest = load i32, ptr %p.rest
  %y.rest = add i32 %x.rest, 1
  store i32 %y.rest, ptr %p.rest
  br label %exit

exit:                                             ; preds = %entry.new.rest, %entry.new.done
  ret void
}

define void @keep_disabled(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 2
  br i1 %more, label %loop, label %exit, !llvm.loop !2

exit:                                             ; preds = %loop
  ret void
}

define void @keep_convergent(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @barrier()
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

exit:                                             ; preds = %loop
  ret void
}

define void @change_follow_up(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next1, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  %next = add nuw nsw i64 %i, 1
  %p1 = getelementptr inbounds i32, ptr %a, i64 %next
  %x1 = load i32, ptr %p1
  %y1 = add i32 %x1, 1
  store i32 %y1, ptr %p1
  %next1 = add nuw nsw i64 %next, 1
  %more = icmp ult i64 %next1, 100
  br i1 %more, label %loop, label %exit, !llvm.loop !5

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: convergent
declare void @barrier() #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { convergent }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.unroll.count", i32 2}
!5 = distinct !{!5, !6, !1}
!6 = !{!"llvm.loop.vectorize.enable", i1 true}
; @change_count, loop %loop: loop-unroll: unrolled 2 times, with a loop for the left-over trips, as asked
; @keep_disabled, loop %loop: loop-unroll: it is marked not to be unrolled, by a pragma or because it already was
; @keep_convergent, loop %loop: loop-unroll: the call @barrier(…) is convergent, so the copies must divide the trip count
; @change_follow_up, loop %loop: loop-unroll: unrolled 2 times, as asked
