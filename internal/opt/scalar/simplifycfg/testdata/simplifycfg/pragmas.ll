; passes: simplifycfg<no-keep-loops>
declare i1 @more(i32)

; The pragma stays, but only one of the back edges promised progress.
define void @change_unmarked_back_edge() {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i, %body ], [ %next, %latch ]
  %a = call i1 @more(i32 %i)
  br i1 %a, label %body, label %exit
body:
  %b = call i1 @more(i32 0)
  br i1 %b, label %head, label %latch
latch:
  %next = add i32 %i, 1
  br label %head, !llvm.loop !0
exit:
  ret void
}

; The block that both tests leave for heads a loop, but not one that they close.
define void @change_exit_into_next_loop(i1 %c) {
entry:
  br label %first
first:
  %a = call i1 @more(i32 0)
  br i1 %a, label %latch, label %second
latch:
  br i1 %c, label %first, label %second, !llvm.loop !1
second:
  %b = call i1 @more(i32 1)
  br i1 %b, label %second, label %exit
exit:
  ret void
}

; Once the inner loop's back edge has gone, its promise must not pass to the outer loop.
define void @change_impossible_back_edge(i32 %x) {
entry:
  br label %outer
outer:
  %a = call i1 @more(i32 0)
  br label %inner
inner:
  %low = and i32 %x, 3
  switch i32 %low, label %exit [ i32 8, label %inner  i32 1, label %outer ], !llvm.loop !2
exit:
  ret void
}

define void @change_back_edge_never_selected(i1 %c) {
entry:
  br label %outer
outer:
  %a = call i1 @more(i32 0)
  br label %inner
inner:
  %way = select i1 %c, i32 1, i32 3
  switch i32 %way, label %inner [ i32 3, label %exit  i32 1, label %outer ], !llvm.loop !2
exit:
  ret void
}

; One of two like cases makes no promise.
define void @change_cases_that_promise_differently(i32 %x) {
entry:
  br label %head
head:
  switch i32 %x, label %exit [ i32 1, label %marked  i32 5, label %plain ]
marked:
  br label %head, !llvm.loop !2
plain:
  br label %head
exit:
  ret void
}

!2 = distinct !{!2, !{!"llvm.loop.mustprogress"}}
!0 = distinct !{!0, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.unroll.count", i32 4}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
