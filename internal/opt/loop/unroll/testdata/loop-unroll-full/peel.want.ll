define void @change_phi_settles(ptr %a, i64 %n) {
entry:
  store i32 1, ptr %a
  %more = icmp ult i64 1, %n
  br i1 %more, label %loop, label %exit

loop:                                             ; preds = %entry, %loop
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more1 = icmp ult i64 %next, %n
  br i1 %more1, label %loop, label %exit, !llvm.loop !0

exit:                                             ; preds = %entry, %loop
  ret void
}

define void @change_test_flips(ptr %a, i64 %n) {
entry:
  store i32 7, ptr %a
  %more = icmp ult i64 1, %n
  br i1 %more, label %loop, label %exit

loop:                                             ; preds = %entry
  %p = getelementptr inbounds i32, ptr %a, i64 1
  store i32 7, ptr %p
  %more1 = icmp ult i64 2, %n
  br i1 %more1, label %loop1, label %exit

loop1:                                            ; preds = %loop, %loop1
  %i = phi i64 [ 2, %loop ], [ %next, %loop1 ]
  %p1 = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 9, ptr %p1
  %next = add nuw nsw i64 %i, 1
  %more2 = icmp ult i64 %next, %n
  br i1 %more2, label %loop1, label %exit, !llvm.loop !2

exit:                                             ; preds = %entry, %loop, %loop1
  ret void
}

define void @keep_flips_late(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %early = icmp ult i64 %i, 20
  %v = select i1 %early, i32 7, i32 9
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %v, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.peeled.count", i32 1}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.peeled.count", i32 2}
; @change_phi_settles, loop %loop: loop-unroll-full: peeled one trip off its front, after which a variable no longer changes
; @change_test_flips, loop %loop: loop-unroll-full: peeled 2 trips off its front, after which a condition no longer changes
; @keep_flips_late, loop %loop: loop-unroll-full: its trip count is not a small constant
