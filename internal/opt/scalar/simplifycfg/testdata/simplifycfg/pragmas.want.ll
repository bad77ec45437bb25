declare i1 @more(i32)

define void @change_unmarked_back_edge() {
entry:
  br label %head

head:                                             ; preds = %body, %entry
  %i = phi i32 [ 0, %entry ], [ %0, %body ]
  %a = call i1 @more(i32 %i)
  br i1 %a, label %body, label %exit

body:                                             ; preds = %head
  %b = call i1 @more(i32 0)
  %next = add i32 %i, 1
  %0 = select i1 %b, i32 %i, i32 %next
  br label %head, !llvm.loop !0

exit:                                             ; preds = %head
  ret void
}

define void @change_exit_into_next_loop(i1 %c) {
entry:
  br label %first

first:                                            ; preds = %first, %entry
  %a = call i1 @more(i32 0)
  %0 = select i1 %a, i1 %c, i1 false
  br i1 %0, label %first, label %second, !llvm.loop !2

second:                                           ; preds = %second, %first
  %b = call i1 @more(i32 1)
  br i1 %b, label %second, label %exit

exit:                                             ; preds = %second
  ret void
}

define void @change_impossible_back_edge(i32 %x) {
entry:
  br label %outer

outer:                                            ; preds = %outer, %entry
  %a = call i1 @more(i32 0)
  %low = and i32 %x, 3
  %0 = icmp eq i32 %low, 1
  br i1 %0, label %outer, label %exit

exit:                                             ; preds = %outer
  ret void
}

define void @change_back_edge_never_selected(i1 %c) {
entry:
  br label %outer

outer:                                            ; preds = %outer, %entry
  %a = call i1 @more(i32 0)
  br i1 %c, label %outer, label %exit

exit:                                             ; preds = %outer
  ret void
}

define void @change_cases_that_promise_differently(i32 %x) {
entry:
  br label %head

head:                                             ; preds = %head, %head, %entry
  switch i32 %x, label %exit [
    i32 1, label %head
    i32 5, label %head
  ]

exit:                                             ; preds = %head
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
