define void @change_bound_behind_an_inner_loop(ptr %p, i32 %n) {
entry:
  %0 = add i32 %n, -1
  %1 = freeze i32 %0
  %2 = add i32 %1, 1
  %3 = and i32 %2, 1
  %4 = icmp ult i32 %1, 1
  %5 = sub i32 %2, %3
  br i1 %4, label %entry.new.rest, label %entry.new

entry.new:                                        ; preds = %entry
  br label %outer

outer:                                            ; preds = %latch1, %entry.new
  %6 = phi i32 [ 0, %entry.new ], [ %8, %latch1 ]
  %i = phi i32 [ 0, %entry.new ], [ %next1, %latch1 ]
  br label %inner

inner:                                            ; preds = %inner1, %outer
  %wait = load atomic i8, ptr %p unordered, align 1
  %ready = icmp ne i8 %wait, 0
  br i1 %ready, label %latch, label %inner1

inner1:                                           ; preds = %inner
  %wait1 = load atomic i8, ptr %p unordered, align 1
  %ready1 = icmp ne i8 %wait1, 0
  br i1 %ready1, label %latch, label %inner, !llvm.loop !0

latch:                                            ; preds = %inner1, %inner
  %next = add i32 %i, 1
  %7 = add i32 %6, 1
  br label %inner2

inner2:                                           ; preds = %latch, %inner3
  %wait2 = load atomic i8, ptr %p unordered, align 1
  %ready2 = icmp ne i8 %wait2, 0
  br i1 %ready2, label %latch1, label %inner3

inner3:                                           ; preds = %inner2
  %wait3 = load atomic i8, ptr %p unordered, align 1
  %ready3 = icmp ne i8 %wait3, 0
  br i1 %ready3, label %latch1, label %inner2, !llvm.loop !0

latch1:                                           ; preds = %inner3, %inner2
  %next1 = add i32 %next, 1
  %8 = add i32 %7, 1
  %9 = icmp ne i32 %8, %5
  br i1 %9, label %outer, label %entry.new.done, !llvm.loop !2

entry.new.done:                                   ; preds = %latch1
  %next.lcssa = phi i32 [ %next1, %latch1 ]
  %10 = icmp eq i32 %3, 0
  br i1 %10, label %exit, label %entry.new.rest

entry.new.rest:                                   ; preds = %entry, %entry.new.done
  %i.resume = phi i32 [ 0, %entry ], [ %next.lcssa, %entry.new.done ]
  br label %inner.rest

inner.rest:                                       ; preds = %entry.new.rest, %inner.rest1
  %wait.rest = load atomic i8, ptr %p unordered, align 1
  %ready.rest = icmp ne i8 %wait.rest, 0
  br i1 %ready.rest, label %latch.rest, label %inner.rest1

inner.rest1:                                      ; preds = %inner.rest
  %wait.rest1 = load atomic i8, ptr %p unordered, align 1
  %ready.rest1 = icmp ne i8 %wait.rest1, 0
  br i1 %ready.rest1, label %latch.rest, label %inner.rest, !llvm.loop !0

latch.rest:                                       ; preds = %inner.rest1, %inner.rest
  br label %exit

exit:                                             ; preds = %latch.rest, %entry.new.done
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !1}
