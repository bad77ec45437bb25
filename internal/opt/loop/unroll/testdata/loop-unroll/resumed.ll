; passes: loop-unroll<O3>
; flags: -unroll-count=2 -unroll-runtime

; A loop that follows a vector loop makes its left-over trips last.
define i32 @change_after_vector_loop(i8 %n, i8 %done, i1 %long) {
entry:
  br i1 %long, label %middle, label %resume
middle:
  br label %resume
resume:
  %start = phi i8 [ 0, %entry ], [ %done, %middle ]
  %first = phi i32 [ 1, %entry ], [ 7, %middle ]
  br label %loop
loop:
  %i = phi i8 [ %start, %resume ], [ %next, %loop ]
  %h = phi i32 [ %first, %resume ], [ %g, %loop ]
  %g = mul i32 %h, 31
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !0
exit:
  ret i32 %g
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.isvectorized", i32 1}
