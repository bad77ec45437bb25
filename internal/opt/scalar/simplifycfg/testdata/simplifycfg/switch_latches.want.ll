target datalayout = "e-n8:16:32:64"

declare i1 @more(i8)

declare i8 @next()

define void @change_latches_become_selects() {
entry:
  br label %head

head:                                             ; preds = %body, %entry
  %state = phi i8 [ 0, %entry ], [ %3, %body ]
  %go = call i1 @more(i8 %state)
  br i1 %go, label %body, label %exit

body:                                             ; preds = %head
  %x = call i8 @next()
  %0 = icmp eq i8 %x, 0
  %1 = select i1 %0, i8 3, i8 4
  %2 = icmp eq i8 %x, 5
  %3 = select i1 %2, i8 9, i8 %1
  br label %head, !llvm.loop !0

exit:                                             ; preds = %head
  ret void
}

define void @change_latches_become_a_table() {
entry:
  br label %head

head:                                             ; preds = %body.lookup, %entry
  %state = phi i8 [ 0, %entry ], [ %4, %body.lookup ]
  %go = call i1 @more(i8 %state)
  br i1 %go, label %body, label %exit

body:                                             ; preds = %head
  %x = call i8 @next()
  %0 = icmp ule i8 %x, 2
  br i1 %0, label %body.lookup, label %exit

body.lookup:                                      ; preds = %body
  %1 = zext i8 %x to i32
  %2 = mul i32 %1, 8
  %3 = lshr i32 264451, %2
  %4 = trunc i32 %3 to i8
  br label %head, !llvm.loop !0

exit:                                             ; preds = %body, %head
  ret void
}

define void @change_switch_is_the_latch() {
entry:
  br label %head

head:                                             ; preds = %body.lookup, %entry
  %state = phi i8 [ 0, %entry ], [ %4, %body.lookup ]
  %go = call i1 @more(i8 %state)
  br i1 %go, label %body, label %exit

body:                                             ; preds = %head
  %x = call i8 @next()
  %0 = icmp ule i8 %x, 2
  br i1 %0, label %body.lookup, label %exit

body.lookup:                                      ; preds = %body
  %1 = zext i8 %x to i32
  %2 = mul i32 %1, 8
  %3 = lshr i32 264451, %2
  %4 = trunc i32 %3 to i8
  br label %head, !llvm.loop !0

exit:                                             ; preds = %body, %head
  ret void
}

define void @keep_tests_that_close_two_loops() {
entry:
  br label %outer

outer:                                            ; preds = %inner, %entry
  %a = call i1 @more(i8 0)
  br label %inner

inner:                                            ; preds = %second, %second, %outer
  %x = call i8 @next()
  %zero = icmp eq i8 %x, 0
  br i1 %zero, label %outer, label %second, !llvm.loop !2

second:                                           ; preds = %inner
  switch i8 %x, label %exit [
    i8 1, label %inner
    i8 7, label %inner
  ]

exit:                                             ; preds = %second
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
