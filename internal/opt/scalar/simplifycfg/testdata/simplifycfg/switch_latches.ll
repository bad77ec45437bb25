; passes: simplifycfg<switch-to-lookup>
target datalayout = "e-n8:16:32:64"
declare i1 @more(i8)
declare i8 @next()

; The arms are the latches, so the jump that stands for them takes their pragma.
define void @change_latches_become_selects() {
entry:
  br label %head
head:
  %state = phi i8 [ 0, %entry ], [ 3, %a ], [ 9, %b ], [ 4, %c ]
  %go = call i1 @more(i8 %state)
  br i1 %go, label %body, label %exit
body:
  %x = call i8 @next()
  switch i8 %x, label %c [ i8 0, label %a  i8 5, label %b ]
a:
  br label %head, !llvm.loop !0
b:
  br label %head, !llvm.loop !0
c:
  br label %head, !llvm.loop !0
exit:
  ret void
}

define void @change_latches_become_a_table() {
entry:
  br label %head
head:
  %state = phi i8 [ 0, %entry ], [ 3, %a ], [ 9, %b ], [ 4, %c ]
  %go = call i1 @more(i8 %state)
  br i1 %go, label %body, label %exit
body:
  %x = call i8 @next()
  switch i8 %x, label %exit [ i8 0, label %a  i8 1, label %b  i8 2, label %c ]
a:
  br label %head, !llvm.loop !0
b:
  br label %head, !llvm.loop !0
c:
  br label %head, !llvm.loop !0
exit:
  ret void
}

; The node moves to the block of the table, and must not stay on the branch to it.
define void @change_switch_is_the_latch() {
entry:
  br label %head
head:
  %state = phi i8 [ 0, %entry ], [ 3, %body ], [ 9, %a ], [ 4, %b ]
  %go = call i1 @more(i8 %state)
  br i1 %go, label %body, label %exit
body:
  %x = call i8 @next()
  switch i8 %x, label %exit [ i8 0, label %head  i8 1, label %a  i8 2, label %b ], !llvm.loop !0
a:
  br label %head, !llvm.loop !0
b:
  br label %head, !llvm.loop !0
exit:
  ret void
}

; One switch would pass the outer loop's mustprogress to the inner.
define void @keep_tests_that_close_two_loops() {
entry:
  br label %outer
outer:
  %a = call i1 @more(i8 0)
  br label %inner
inner:
  %x = call i8 @next()
  %zero = icmp eq i8 %x, 0
  br i1 %zero, label %outer, label %second, !llvm.loop !2
second:
  switch i8 %x, label %exit [ i8 1, label %inner  i8 7, label %inner ]
exit:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
