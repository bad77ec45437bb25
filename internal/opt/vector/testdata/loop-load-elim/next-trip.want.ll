define void @change_running_sum(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = load i32, ptr %a, align 4
  br label %loop

loop:                                             ; preds = %loop, %entry
  %x = phi i32 [ %0, %entry ], [ %s, %loop ]
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %s = add i32 %x, %y
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %s, ptr %p1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_behind_a_check(ptr %a, ptr %b, i64 %n) {
entry:
  %0 = freeze ptr %a
  %1 = ptrtoint ptr %0 to i64
  %2 = freeze ptr %b
  %3 = ptrtoint ptr %2 to i64
  %4 = freeze i64 %n
  %5 = call i64 @llvm.umax.i64(i64 %4, i64 1)
  %6 = shl i64 %5, 2
  %7 = add i64 %3, %6
  %8 = icmp uge i64 %1, %7
  %9 = add i64 %1, %6
  %10 = add i64 %9, 4
  %11 = icmp uge i64 %3, %10
  %12 = or i1 %8, %11
  br i1 %12, label %entry.ph, label %entry.ph.unchecked

entry.ph:                                         ; preds = %entry
  %13 = load i32, ptr %a, align 4
  br label %loop

loop:                                             ; preds = %entry.ph, %loop
  %x = phi i32 [ %13, %entry.ph ], [ %s, %loop ]
  %i = phi i64 [ 0, %entry.ph ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %s = add i32 %x, %y
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %s, ptr %p1
  store i32 0, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit.loopexit

entry.ph.unchecked:                               ; preds = %entry
  br label %loop.unchecked

loop.unchecked:                                   ; preds = %loop.unchecked, %entry.ph.unchecked
  %i.unchecked = phi i64 [ 0, %entry.ph.unchecked ], [ %next.unchecked, %loop.unchecked ]
  %p.unchecked = getelementptr inbounds i32, ptr %a, i64 %i.unchecked
  %x.unchecked = load i32, ptr %p.unchecked
  %q.unchecked = getelementptr inbounds i32, ptr %b, i64 %i.unchecked
  %y.unchecked = load i32, ptr %q.unchecked
  %s.unchecked = add i32 %x.unchecked, %y.unchecked
  %p1.unchecked = getelementptr inbounds i8, ptr %p.unchecked, i64 4
  store i32 %s.unchecked, ptr %p1.unchecked
  store i32 0, ptr %q.unchecked
  %next.unchecked = add nuw nsw i64 %i.unchecked, 1
  %more.unchecked = icmp ult i64 %next.unchecked, %n
  br i1 %more.unchecked, label %loop.unchecked, label %exit.loopexit1, !llvm.loop !0

exit.loopexit:                                    ; preds = %loop
  br label %exit

exit.loopexit1:                                   ; preds = %loop.unchecked
  br label %exit

exit:                                             ; preds = %exit.loopexit1, %exit.loopexit
  ret void
}

define void @keep_two_trips_on(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %s = add i32 %x, %y
  %p1 = getelementptr inbounds i8, ptr %p, i64 8
  store i32 %s, ptr %p1
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.load_elim.disable"}
; @change_running_sum, loop %loop: loop-load-elim: kept 1 stored values in registers for the next trip
; @change_behind_a_check, loop %loop: loop-load-elim: kept 1 stored values in registers for the next trip
