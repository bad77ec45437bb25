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

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.distribute.enable", i1 true}
!2 = !{!"llvm.loop.distribute.followup_all", !3}
!3 = !{!"llvm.loop.vectorize.width", i32 16}
