define void @change_hands_on_pragmas(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  %0 = freeze ptr %a
  %1 = ptrtoint ptr %0 to i64
  %2 = freeze ptr %c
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
  %13 = freeze ptr %b
  %14 = ptrtoint ptr %13 to i64
  %15 = icmp uge i64 %14, %7
  %16 = add i64 %14, %6
  %17 = icmp uge i64 %3, %16
  %18 = or i1 %15, %17
  %19 = and i1 %12, %18
  br i1 %19, label %entry.ph, label %entry.ph.unchecked

entry.ph:                                         ; preds = %entry
  br label %loop.part

loop.part:                                        ; preds = %entry.ph, %loop.part
  %i.part = phi i64 [ 0, %entry.ph ], [ %next.part, %loop.part ]
  %p.part = getelementptr inbounds i32, ptr %a, i64 %i.part
  %x.part = load i32, ptr %p.part
  %q.part = getelementptr inbounds i32, ptr %b, i64 %i.part
  %y.part = load i32, ptr %q.part
  %s.part = add i32 %x.part, %y.part
  %p1.part = getelementptr inbounds i8, ptr %p.part, i64 4
  store i32 %s.part, ptr %p1.part
  %next.part = add nuw nsw i64 %i.part, 1
  %more.part = icmp ult i64 %next.part, %n
  br i1 %more.part, label %loop.part, label %entry.ph.next, !llvm.loop !0

entry.ph.next:                                    ; preds = %loop.part
  br label %loop

loop:                                             ; preds = %entry.ph.next, %loop
  %i = phi i64 [ 0, %entry.ph.next ], [ %next, %loop ]
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %z = load i32, ptr %r
  %t = mul i32 %z, 3
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit.loopexit, !llvm.loop !3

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
  %r.unchecked = getelementptr inbounds i32, ptr %c, i64 %i.unchecked
  %z.unchecked = load i32, ptr %r.unchecked
  %t.unchecked = mul i32 %z.unchecked, 3
  store i32 %t.unchecked, ptr %r.unchecked
  %next.unchecked = add nuw nsw i64 %i.unchecked, 1
  %more.unchecked = icmp ult i64 %next.unchecked, %n
  br i1 %more.unchecked, label %loop.unchecked, label %exit.loopexit1, !llvm.loop !4

exit.loopexit:                                    ; preds = %loop
  br label %exit

exit.loopexit1:                                   ; preds = %loop.unchecked
  br label %exit

exit:                                             ; preds = %exit.loopexit1, %exit.loopexit
  ret void
}

define void @change_hands_on_by_role(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  %0 = freeze ptr %a
  %1 = ptrtoint ptr %0 to i64
  %2 = freeze ptr %c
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
  %13 = freeze ptr %b
  %14 = ptrtoint ptr %13 to i64
  %15 = icmp uge i64 %14, %7
  %16 = add i64 %14, %6
  %17 = icmp uge i64 %3, %16
  %18 = or i1 %15, %17
  %19 = and i1 %12, %18
  br i1 %19, label %entry.ph, label %entry.ph.unchecked

entry.ph:                                         ; preds = %entry
  br label %loop.part

loop.part:                                        ; preds = %entry.ph, %loop.part
  %i.part = phi i64 [ 0, %entry.ph ], [ %next.part, %loop.part ]
  %p.part = getelementptr inbounds i32, ptr %a, i64 %i.part
  %x.part = load i32, ptr %p.part
  %q.part = getelementptr inbounds i32, ptr %b, i64 %i.part
  %y.part = load i32, ptr %q.part
  %s.part = add i32 %x.part, %y.part
  %p1.part = getelementptr inbounds i8, ptr %p.part, i64 4
  store i32 %s.part, ptr %p1.part
  %next.part = add nuw nsw i64 %i.part, 1
  %more.part = icmp ult i64 %next.part, %n
  br i1 %more.part, label %loop.part, label %entry.ph.next, !llvm.loop !5

entry.ph.next:                                    ; preds = %loop.part
  br label %loop

loop:                                             ; preds = %entry.ph.next, %loop
  %i = phi i64 [ 0, %entry.ph.next ], [ %next, %loop ]
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %z = load i32, ptr %r
  %t = mul i32 %z, 3
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit.loopexit, !llvm.loop !7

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
  %r.unchecked = getelementptr inbounds i32, ptr %c, i64 %i.unchecked
  %z.unchecked = load i32, ptr %r.unchecked
  %t.unchecked = mul i32 %z.unchecked, 3
  store i32 %t.unchecked, ptr %r.unchecked
  %next.unchecked = add nuw nsw i64 %i.unchecked, 1
  %more.unchecked = icmp ult i64 %next.unchecked, %n
  br i1 %more.unchecked, label %loop.unchecked, label %exit.loopexit1, !llvm.loop !8

exit.loopexit:                                    ; preds = %loop
  br label %exit

exit.loopexit1:                                   ; preds = %loop.unchecked
  br label %exit

exit:                                             ; preds = %exit.loopexit1, %exit.loopexit
  ret void
}

define void @hands_on_when_unmet(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %y = load i32, ptr %q
  %s = add i32 %x, %y
  %p1 = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %s, ptr %p1
  %r = getelementptr inbounds i32, ptr %c, i64 %i
  %z = load i32, ptr %r
  %t = mul i32 %z, 3
  store volatile i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !10

exit:                                             ; preds = %loop
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.vectorize.width", i32 16}
!2 = !{!"llvm.loop.distribute.enable", i32 0}
!3 = distinct !{!3, !1, !2}
!4 = distinct !{!4, !1, !2}
!5 = distinct !{!5, !6, !2}
!6 = !{!"llvm.loop.unroll.count", i32 2}
!7 = distinct !{!7, !1, !2}
!8 = distinct !{!8, !9, !2}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !11, !1}
!11 = !{!"llvm.loop.distribute.enable", i1 true}
