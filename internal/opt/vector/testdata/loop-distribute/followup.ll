; Every loop that comes of a distribution gets the pragmas that were to follow it.
define void @change_hands_on_pragmas(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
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
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

; The part with the dependence, the rest, and the version for overlapping arrays each get their own.
define void @change_hands_on_by_role(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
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
  store i32 %t, ptr %r
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !4
exit:
  ret void
}

; Nothing can be split off, but the pragmas that were to follow still apply.
define void @hands_on_when_unmet(ptr %a, ptr %b, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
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
  br i1 %more, label %loop, label %exit, !llvm.loop !8
exit:
  ret void
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.distribute.enable", i1 true}
!2 = !{!"llvm.loop.distribute.followup_all", !3}
!3 = !{!"llvm.loop.vectorize.width", i32 16}
!4 = distinct !{!4, !1, !5, !6, !7}
!5 = !{!"llvm.loop.distribute.followup_coincident", !3}
!6 = !{!"llvm.loop.distribute.followup_sequential", !{!"llvm.loop.unroll.count", i32 2}}
!7 = !{!"llvm.loop.distribute.followup_fallback", !{!"llvm.loop.unroll.disable"}}
!8 = distinct !{!8, !1, !2}
