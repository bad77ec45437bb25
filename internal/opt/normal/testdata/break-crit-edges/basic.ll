declare void @may_throw()
declare i32 @personality(...)

define i8 @change_twin_edges(i8 %x) {
entry:
  switch i8 %x, label %loop [ i8 1, label %join  i8 2, label %join ]
loop:
  %i = phi i8 [ %x, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 20
  br i1 %more, label %loop, label %join, !llvm.loop !0
join:
  %r = phi i8 [ 1, %entry ], [ %i, %loop ], [ 1, %entry ]
  ret i8 %r
}

define void @keep_pad() personality ptr @personality {
  invoke void @may_throw() to label %a unwind label %pad
a:
  invoke void @may_throw() to label %b unwind label %pad
b:
  ret void
pad:
  %e = landingpad i32 cleanup
  resume i32 %e
}

define void @keep_indirect(i1 %c) {
  %to = select i1 %c, ptr blockaddress(@keep_indirect, %a), ptr blockaddress(@keep_indirect, %b)
  indirectbr ptr %to, [label %a, label %b]
a:
  br label %b
b:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
