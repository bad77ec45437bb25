declare void @may_throw()

declare i32 @personality(...)

define i8 @change_twin_edges(i8 %x) {
entry:
  switch i8 %x, label %entry.edge [
    i8 1, label %entry.edge1
    i8 2, label %entry.edge2
  ]

entry.edge:                                       ; preds = %entry
  br label %loop

entry.edge1:                                      ; preds = %entry
  br label %join

entry.edge2:                                      ; preds = %entry
  br label %join

loop:                                             ; preds = %loop.edge, %entry.edge
  %i = phi i8 [ %x, %entry.edge ], [ %next, %loop.edge ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, 20
  br i1 %more, label %loop.edge, label %loop.edge1

loop.edge:                                        ; preds = %loop
  br label %loop, !llvm.loop !0

loop.edge1:                                       ; preds = %loop
  br label %join

join:                                             ; preds = %loop.edge1, %entry.edge2, %entry.edge1
  %r = phi i8 [ %i, %loop.edge1 ], [ 1, %entry.edge1 ], [ 1, %entry.edge2 ]
  ret i8 %r
}

define void @keep_pad() personality ptr @personality {
  invoke void @may_throw()
          to label %a unwind label %pad

a:                                                ; preds = %0
  invoke void @may_throw()
          to label %b unwind label %pad

b:                                                ; preds = %a
  ret void

pad:                                              ; preds = %a, %0
  %e = landingpad i32
          cleanup
  resume i32 %e
}

define void @keep_indirect(i1 %c) {
  %to = select i1 %c, ptr blockaddress(@keep_indirect, %a), ptr blockaddress(@keep_indirect, %b)
  indirectbr ptr %to, [label %a, label %b]

a:                                                ; preds = %0
  br label %b

b:                                                ; preds = %a, %0
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
