; passes: loop-vectorize<O3>
; flags: -mtriple=x86_64 -mattr=+avx2 -pass-remarks

; Splitting has left this loop for the short counts of one that would have been vectorised.
define void @change_left_by_splitting(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %few = and i64 %n, 15
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %y = zext i8 %x to i32
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %few
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

define void @keep_short_as_written(ptr noalias %a, ptr noalias %b, i64 %n) {
entry:
  %few = and i64 %n, 15
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i8, ptr %b, i64 %i
  %x = load i8, ptr %p
  %y = zext i8 %x to i32
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  store i32 %y, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %few
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.split.done"}}
