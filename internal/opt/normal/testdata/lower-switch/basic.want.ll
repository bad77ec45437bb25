define i8 @change_ranges(i8 %x) {
entry:
  %0 = icmp slt i8 %x, 9
  br i1 %0, label %entry.case, label %entry.case3

entry.case:                                       ; preds = %entry
  %1 = icmp slt i8 %x, 1
  br i1 %1, label %entry.case1, label %entry.case2

entry.case1:                                      ; preds = %entry.case
  %2 = icmp sle i8 %x, -127
  br i1 %2, label %b, label %join

entry.case2:                                      ; preds = %entry.case
  %3 = icmp sle i8 %x, 3
  br i1 %3, label %a, label %join

entry.case3:                                      ; preds = %entry
  %4 = icmp slt i8 %x, 10
  br i1 %4, label %b, label %entry.case4

entry.case4:                                      ; preds = %entry.case3
  %5 = icmp slt i8 %x, 126
  br i1 %5, label %entry.case5, label %a

entry.case5:                                      ; preds = %entry.case4
  %6 = icmp eq i8 %x, 10
  br i1 %6, label %a, label %join

a:                                                ; preds = %entry.case4, %entry.case5, %entry.case2
  %p = phi i8 [ 5, %entry.case2 ], [ 5, %entry.case5 ], [ 5, %entry.case4 ]
  br label %join

b:                                                ; preds = %entry.case3, %entry.case1
  br label %join

join:                                             ; preds = %entry.case5, %entry.case2, %entry.case1, %b, %a
  %r = phi i8 [ %p, %a ], [ 7, %b ], [ %x, %entry.case1 ], [ %x, %entry.case2 ], [ %x, %entry.case5 ]
  ret i8 %r
}

define i8 @change_covered(i1 %x) {
entry:
  %0 = icmp slt i1 %x, false
  br i1 %0, label %a, label %b

a:                                                ; preds = %entry
  ret i8 2

b:                                                ; preds = %entry
  ret i8 3
}

define i8 @change_unreachable_default(i8 %x) {
entry:
  %0 = icmp slt i8 %x, 8
  br i1 %0, label %a, label %b

a:                                                ; preds = %entry
  ret i8 2

b:                                                ; preds = %entry
  ret i8 3
}

define i8 @change_latch(i8 %x) {
entry:
  br label %loop

loop:                                             ; preds = %loop.case1, %loop.case, %entry
  %i = phi i8 [ %x, %entry ], [ %next, %loop.case ], [ %next, %loop.case1 ]
  %next = add i8 %i, 1
  %0 = icmp slt i8 %next, 80
  br i1 %0, label %loop.case, label %loop.case1

loop.case:                                        ; preds = %loop
  %1 = icmp eq i8 %next, 4
  br i1 %1, label %out, label %loop, !llvm.loop !0

loop.case1:                                       ; preds = %loop
  %2 = icmp eq i8 %next, 80
  br i1 %2, label %out, label %loop, !llvm.loop !0

out:                                              ; preds = %loop.case1, %loop.case
  ret i8 %i
}

define void @change_no_cases(i8 %x) {
  br label %a

a:                                                ; preds = %0
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
