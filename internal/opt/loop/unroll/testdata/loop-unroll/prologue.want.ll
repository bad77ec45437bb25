define i32 @change_count_wraps(i8 %n) {
entry:
  %0 = add i8 %n, -1
  %1 = urem i8 %0, 3
  %2 = add i8 %1, 1
  %3 = urem i8 %2, 3
  %4 = icmp ult i8 %0, 2
  %5 = icmp eq i8 %3, 0
  br i1 %5, label %entry.new, label %entry.new.rest

entry.new.rest:                                   ; preds = %entry
  br label %loop.rest

loop.rest:                                        ; preds = %loop.rest, %entry.new.rest
  %6 = phi i8 [ 0, %entry.new.rest ], [ %7, %loop.rest ]
  %i.rest = phi i8 [ %n, %entry.new.rest ], [ %next.rest, %loop.rest ]
  %h.rest = phi i32 [ 1, %entry.new.rest ], [ %mixed.rest, %loop.rest ]
  %mixed.rest = mul i32 %h.rest, 3
  %next.rest = add i8 %i.rest, -1
  %7 = add i8 %6, 1
  %8 = icmp ne i8 %7, %3
  br i1 %8, label %loop.rest, label %entry.new.done, !llvm.loop !0

entry.new.done:                                   ; preds = %loop.rest
  %next.rest.lcssa = phi i8 [ %next.rest, %loop.rest ]
  %mixed.rest.lcssa = phi i32 [ %mixed.rest, %loop.rest ]
  br i1 %4, label %exit, label %entry.new

entry.new:                                        ; preds = %entry, %entry.new.done
  %h.resume = phi i32 [ 1, %entry ], [ %mixed.rest.lcssa, %entry.new.done ]
  %i.resume = phi i8 [ %n, %entry ], [ %next.rest.lcssa, %entry.new.done ]
  br label %loop

loop:                                             ; preds = %loop, %entry.new
  %i = phi i8 [ %i.resume, %entry.new ], [ %next2, %loop ]
  %h = phi i32 [ %h.resume, %entry.new ], [ %mixed2, %loop ]
  %mixed = mul i32 %h, 3
  %next = add i8 %i, -1
  %mixed1 = mul i32 %mixed, 3
  %next1 = add i8 %next, -1
  %mixed2 = mul i32 %mixed1, 3
  %next2 = add i8 %next1, -1
  %more = icmp ne i8 %next2, 0
  br i1 %more, label %loop, label %exit.loopexit, !llvm.loop !2

exit.loopexit:                                    ; preds = %loop
  %mixed.lcssa.loopexit = phi i32 [ %mixed2, %loop ]
  br label %exit

exit:                                             ; preds = %exit.loopexit, %entry.new.done
  %mixed.lcssa = phi i32 [ %mixed.rest.lcssa, %entry.new.done ], [ %mixed.lcssa.loopexit, %exit.loopexit ]
  ret i32 %mixed.lcssa
}

define i64 @change_side_exit(ptr %a, i64 %n) {
entry:
  %0 = call i64 @llvm.umax.i64(i64 %n, i64 1)
  %1 = add i64 %0, -1
  %2 = freeze i64 %1
  %3 = add i64 %2, 1
  %4 = urem i64 %2, 3
  %5 = add i64 %4, 1
  %6 = urem i64 %5, 3
  %7 = icmp ult i64 %2, 2
  %8 = icmp eq i64 %6, 0
  br i1 %8, label %entry.new, label %entry.new.rest

entry.new.rest:                                   ; preds = %entry
  br label %loop.rest

loop.rest:                                        ; preds = %latch.rest, %entry.new.rest
  %9 = phi i64 [ 0, %entry.new.rest ], [ %10, %latch.rest ]
  %i.rest = phi i64 [ 0, %entry.new.rest ], [ %next.rest, %latch.rest ]
  %p.rest = getelementptr inbounds i32, ptr %a, i64 %i.rest
  %x.rest = load i32, ptr %p.rest
  %found.rest = icmp eq i32 %x.rest, 0
  br i1 %found.rest, label %exit.loopexit1, label %latch.rest

latch.rest:                                       ; preds = %loop.rest
  %next.rest = add nuw nsw i64 %i.rest, 1
  %10 = add i64 %9, 1
  %11 = icmp ne i64 %10, %6
  br i1 %11, label %loop.rest, label %entry.new.done, !llvm.loop !3

entry.new.done:                                   ; preds = %latch.rest
  %next.rest.lcssa = phi i64 [ %next.rest, %latch.rest ]
  %i.rest.lcssa = phi i64 [ %i.rest, %latch.rest ]
  br i1 %7, label %exit, label %entry.new

entry.new:                                        ; preds = %entry, %entry.new.done
  %i.resume = phi i64 [ 0, %entry ], [ %next.rest.lcssa, %entry.new.done ]
  br label %loop

loop:                                             ; preds = %latch2, %entry.new
  %i = phi i64 [ %i.resume, %entry.new ], [ %next2, %latch2 ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %found = icmp eq i32 %x, 0
  br i1 %found, label %exit.loopexit, label %latch

latch:                                            ; preds = %loop
  %next = add nuw nsw i64 %i, 1
  %p1 = getelementptr inbounds i32, ptr %a, i64 %next
  %x1 = load i32, ptr %p1
  %found1 = icmp eq i32 %x1, 0
  br i1 %found1, label %exit.loopexit, label %latch1

latch1:                                           ; preds = %latch
  %next1 = add nuw nsw i64 %next, 1
  %p2 = getelementptr inbounds i32, ptr %a, i64 %next1
  %x2 = load i32, ptr %p2
  %found2 = icmp eq i32 %x2, 0
  br i1 %found2, label %exit.loopexit, label %latch2

latch2:                                           ; preds = %latch1
  %next2 = add nuw nsw i64 %next1, 1
  %more = icmp ult i64 %next2, %n
  br i1 %more, label %loop, label %exit.loopexit, !llvm.loop !4

exit.loopexit:                                    ; preds = %latch1, %latch, %latch2, %loop
  %i.lcssa.loopexit = phi i64 [ %i, %loop ], [ %next1, %latch2 ], [ %next, %latch ], [ %next1, %latch1 ]
  br label %exit

exit.loopexit1:                                   ; preds = %loop.rest
  %i.lcssa.loopexit1 = phi i64 [ %i.rest, %loop.rest ]
  br label %exit

exit:                                             ; preds = %exit.loopexit1, %exit.loopexit, %entry.new.done
  %i.lcssa = phi i64 [ %i.lcssa.loopexit, %exit.loopexit ], [ %i.rest.lcssa, %entry.new.done ], [ %i.lcssa.loopexit1, %exit.loopexit1 ]
  ret i64 %i.lcssa
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !1}
!4 = distinct !{!4, !1}
