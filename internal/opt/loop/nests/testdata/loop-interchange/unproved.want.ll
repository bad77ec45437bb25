define void @keep_load_behind_a_proved_guard(ptr noalias %a, ptr noalias %size, i64 %k) {
entry:
  br label %outer

outer:                                            ; preds = %outer.latch, %entry
  %j = phi i64 [ 0, %entry ], [ %j.next, %outer.latch ]
  %shifted = add nsw i64 %j, %k
  %is.inside = icmp sge i64 %shifted, 0
  br i1 %is.inside, label %before, label %outer.latch

before:                                           ; preds = %outer
  %n = load i64, ptr %size
  br label %inner

inner:                                            ; preds = %inner, %before
  %i = phi i64 [ 0, %before ], [ %i.next, %inner ]
  %at = getelementptr inbounds [8 x i8], ptr %a, i64 %i, i64 %j
  store i8 1, ptr %at
  %i.next = add nsw i64 %i, 1
  %more = icmp ne i64 %i.next, %n
  br i1 %more, label %inner, label %after

after:                                            ; preds = %inner
  br label %outer.latch

outer.latch:                                      ; preds = %after, %outer
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %outer, label %end

end:                                              ; preds = %outer.latch
  ret void
}

define void @change_truncated_count(ptr %a, i64 noundef %n) {
entry:
  %is.empty = icmp slt i64 %n, 1
  %narrow = trunc i64 %n to i8
  br i1 %is.empty, label %end, label %outer.preheader

outer.preheader:                                  ; preds = %entry
  %0 = icmp ule i64 %n, 18014398509481983
  %1 = mul i64 %n, -1
  %2 = add i64 %1, 256
  %3 = icmp sge i64 %2, 0
  %4 = and i1 %0, %3
  br i1 %4, label %outer.preheader.nest, label %outer.preheader.original

outer.preheader.nest:                             ; preds = %outer.preheader
  %5 = icmp slt i64 0, %n
  br i1 %5, label %nest.ph, label %nest.exit1

nest.ph:                                          ; preds = %outer.preheader.nest
  br label %nest.body

nest.body:                                        ; preds = %nest.exit, %nest.ph
  %6 = phi i64 [ 0, %nest.ph ], [ %13, %nest.exit ]
  %7 = mul i64 %6, 2
  %8 = getelementptr i8, ptr %a, i64 %7
  br i1 true, label %nest.ph1, label %nest.exit

nest.ph1:                                         ; preds = %nest.body
  br label %nest.body1

nest.body1:                                       ; preds = %nest.body1, %nest.ph1
  %9 = phi i64 [ 0, %nest.ph1 ], [ %11, %nest.body1 ]
  %10 = getelementptr i8, ptr %8, i64 %9
  store i8 1, ptr %10, align 1, !llvm.access.group !0
  %11 = add nuw nsw i64 %9, 1
  %12 = icmp slt i64 %11, 2
  br i1 %12, label %nest.body1, label %nest.exit, !llvm.loop !1

nest.exit:                                        ; preds = %nest.body1, %nest.body
  %13 = add nuw nsw i64 %6, 1
  %14 = icmp slt i64 %13, %n
  br i1 %14, label %nest.body, label %nest.exit1

nest.exit1:                                       ; preds = %nest.exit, %outer.preheader.nest
  br label %end.loopexit.joined

outer.preheader.original:                         ; preds = %outer.preheader
  br label %outer

outer:                                            ; preds = %outer.preheader.original, %outer.latch
  %j = phi i64 [ %j.next, %outer.latch ], [ 0, %outer.preheader.original ]
  br label %inner

inner:                                            ; preds = %inner, %outer
  %i = phi i64 [ 0, %outer ], [ %i.next, %inner ]
  %count = phi i8 [ 0, %outer ], [ %count.next, %inner ]
  %at = getelementptr inbounds [2 x i8], ptr %a, i64 %i, i64 %j
  store i8 1, ptr %at
  %i.next = add nsw i64 %i, 1
  %count.next = add i8 %count, 1
  %more = icmp ne i8 %count.next, %narrow
  br i1 %more, label %inner, label %outer.latch, !llvm.loop !3

outer.latch:                                      ; preds = %inner
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 2
  br i1 %again, label %outer, label %end.loopexit, !llvm.loop !5

end.loopexit:                                     ; preds = %outer.latch
  br label %end.loopexit.joined

end.loopexit.joined:                              ; preds = %nest.exit1, %end.loopexit
  br label %end

end:                                              ; preds = %end.loopexit.joined, %entry
  ret void
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.nest.done"}
!5 = distinct !{!5, !4}
; @keep_load_behind_a_proved_guard, loop %outer: loop-interchange: %n is needed before the nest, where loading it might trap
; @change_truncated_count, loop %inner: loop-interchange: interchanged with %outer, which now runs inside it
; @change_truncated_count, loop %outer: loop-interchange: interchanged, to become the innermost loop
; @change_truncated_count, loop %outer: loop-interchange: the new order runs behind a run-time check of sizes or overlap, and the original if that fails
