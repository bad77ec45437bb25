define i8 @change_ranges(i8 %x) {
entry:
  switch i8 %x, label %join [ i8 1, label %a  i8 2, label %a  i8 3, label %a  i8 9, label %b  i8 -128, label %b  i8 -127, label %b
                              i8 127, label %a  i8 126, label %a  i8 50, label %join  i8 10, label %a ]
a:
  %p = phi i8 [ 5, %entry ], [ 5, %entry ], [ 5, %entry ], [ 5, %entry ], [ 5, %entry ], [ 5, %entry ]
  br label %join
b:
  br label %join
join:
  %r = phi i8 [ %x, %entry ], [ %x, %entry ], [ %p, %a ], [ 7, %b ]
  ret i8 %r
}

define i8 @change_covered(i1 %x) {
entry:
  switch i1 %x, label %never [ i1 true, label %a  i1 false, label %b ]
never:
  %p = phi i8 [ 1, %entry ]
  ret i8 %p
a:
  ret i8 2
b:
  ret i8 3
}

define i8 @change_unreachable_default(i8 %x) {
entry:
  switch i8 %x, label %never [ i8 4, label %a  i8 8, label %b ]
never:
  unreachable
a:
  ret i8 2
b:
  ret i8 3
}

define i8 @change_latch(i8 %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ %x, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  switch i8 %next, label %loop [ i8 4, label %out  i8 80, label %out ], !llvm.loop !0
out:
  ret i8 %i
}

define void @change_no_cases(i8 %x) {
  switch i8 %x, label %a []
a:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
