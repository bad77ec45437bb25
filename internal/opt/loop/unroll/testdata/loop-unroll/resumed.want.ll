define i32 @change_after_vector_loop(i8 %n, i8 %done, i1 %long) {
entry:
  br i1 %long, label %middle, label %resume

middle:                                           ; preds = %entry
  br label %resume

resume:                                           ; preds = %middle, %entry
  %start = phi i8 [ 0, %entry ], [ %done, %middle ]
  %first = phi i32 [ 1, %entry ], [ 7, %middle ]
  %0 = sub i8 %n, %start
  %1 = add i8 %0, -1
  %2 = and i8 %0, 1
  %3 = icmp ult i8 %1, 1
  %4 = sub i8 %0, %2
  br i1 %3, label %resume.new.rest, label %resume.new

resume.new:                                       ; preds = %resume
  br label %loop

loop:                                             ; preds = %loop, %resume.new
  %5 = phi i8 [ 0, %resume.new ], [ %7, %loop ]
  %i = phi i8 [ %start, %resume.new ], [ %next1, %loop ]
  %h = phi i32 [ %first, %resume.new ], [ %g1, %loop ]
  %g = mul i32 %h, 31
  %next = add i8 %i, 1
  %6 = add i8 %5, 1
  %g1 = mul i32 %g, 31
  %next1 = add i8 %next, 1
  %7 = add i8 %6, 1
  %8 = icmp ne i8 %7, %4
  br i1 %8, label %loop, label %resume.new.done, !llvm.loop !0

resume.new.done:                                  ; preds = %loop
  %next.lcssa = phi i8 [ %next1, %loop ]
  %g.lcssa = phi i32 [ %g1, %loop ]
  %9 = icmp eq i8 %2, 0
  br i1 %9, label %exit, label %resume.new.rest

resume.new.rest:                                  ; preds = %resume, %resume.new.done
  %h.resume = phi i32 [ %first, %resume ], [ %g.lcssa, %resume.new.done ]
  %i.resume = phi i8 [ %start, %resume ], [ %next.lcssa, %resume.new.done ]
  %g.rest = mul i32 %h.resume, 31
  br label %exit

exit:                                             ; preds = %resume.new.rest, %resume.new.done
  %g.lcssa1 = phi i32 [ %g.lcssa, %resume.new.done ], [ %g.rest, %resume.new.rest ]
  ret i32 %g.lcssa1
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.disable"}
