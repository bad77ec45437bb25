; flags: -mtriple=x86_64 -mattr=+avx512vl,+avx512bw -force-vector-width=8

; A masked loop may make a single trip, which does not use the stride. That may be poison, so it is frozen.
define void @change_checked_stride(ptr noalias %a, i64 %step, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ %a, %entry ], [ %q, %loop ]
  store i32 7, ptr %p
  %q = getelementptr i32, ptr %p, i64 %step
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

; Likewise in the addresses of a gather.
define void @change_gather(ptr noalias %a, ptr noalias %b, i64 %step, i64 %n) "target-cpu"="skylake-avx512" {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ %a, %entry ], [ %q, %loop ]
  %x = load i32, ptr %p
  %to = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %to
  %q = getelementptr [9 x i32], ptr %p, i64 %step
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.predicate.enable", i1 true}}
