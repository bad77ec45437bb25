define void @change_all_but_one(ptr %a, i64 noundef %n, i64 noundef %k) {
entry:
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 63
  br i1 %1, label %loop.try.preheader, label %entry.rest

loop.try.preheader:                               ; preds = %entry
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %2 = icmp ne i64 %k, %trip
  %3 = add i64 %trip, 1
  %4 = icmp ne i64 %3, %n
  %5 = and i1 %2, %4
  %6 = add i64 %k, -1
  %7 = sub i64 %6, %trip
  %8 = sub i64 %0, %trip
  %9 = call i64 @llvm.umin.i64(i64 %7, i64 %8)
  br i1 %5, label %entry.rest.piece, label %loop.try1

entry.rest.piece:                                 ; preds = %loop.try
  %10 = add i64 %9, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %entry.rest.piece
  %t = phi i64 [ 0, %entry.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %entry.rest.piece ], [ %next.piece, %loop.piece ]
  %p.piece = getelementptr inbounds i8, ptr %a, i64 %i.piece
  store i8 0, ptr %p.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %11 = icmp ne i64 %t.next, %10
  br i1 %11, label %loop.piece, label %loop.done, !llvm.loop !0

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %9, %i.resume
  %12 = add i64 %trip, %10
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.again, label %exit.loopexit1

loop.try1:                                        ; preds = %loop.try
  br label %entry.rest.plain

entry.rest.plain:                                 ; preds = %loop.try1
  br label %loop.plain

loop.plain:                                       ; preds = %loop.plain.edge, %entry.rest.plain
  %t1 = phi i64 [ 0, %entry.rest.plain ], [ %t.next1, %loop.plain.edge ]
  %i.plain = phi i64 [ %i.resume, %entry.rest.plain ], [ %next.plain, %loop.plain.edge ]
  %odd.plain = icmp eq i64 %i.plain, %k
  br i1 %odd.plain, label %latch.plain, label %body.plain

body.plain:                                       ; preds = %loop.plain
  %p.plain = getelementptr inbounds i8, ptr %a, i64 %i.plain
  store i8 0, ptr %p.plain
  br label %latch.plain

latch.plain:                                      ; preds = %body.plain, %loop.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %exit.loopexit

loop.plain.edge:                                  ; preds = %latch.plain
  %t.next1 = add i64 %t1, 1
  %13 = icmp ne i64 %t.next1, %pause
  br i1 %13, label %loop.plain, label %loop.done1, !llvm.loop !2

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %14 = add i64 %pause, %pause
  %15 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %14, %loop.done1 ]
  %trip1 = phi i64 [ %12, %loop.done ], [ %15, %loop.done1 ]
  br label %loop.try, !llvm.loop !6

entry.rest:                                       ; preds = %entry
  br label %loop

loop:                                             ; preds = %entry.rest, %latch
  %i = phi i64 [ 0, %entry.rest ], [ %next, %latch ]
  %odd = icmp eq i64 %i, %k
  br i1 %odd, label %latch, label %body

body:                                             ; preds = %loop
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 0, ptr %p
  br label %latch

latch:                                            ; preds = %body, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit.loopexit2, !llvm.loop !7

exit.loopexit:                                    ; preds = %latch.plain
  br label %exit

exit.loopexit1:                                   ; preds = %loop.done
  br label %exit

exit.loopexit2:                                   ; preds = %latch
  br label %exit

exit:                                             ; preds = %exit.loopexit2, %exit.loopexit1, %exit.loopexit
  ret void
}

define void @keep_63_trips(ptr %a, i64 noundef %k) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %odd = icmp eq i64 %i, %k
  br i1 %odd, label %latch, label %body

body:                                             ; preds = %loop
  %p = getelementptr inbounds i8, ptr %a, i64 %i
  store i8 0, ptr %p
  br label %latch

latch:                                            ; preds = %body, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, 63
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.split.piece", i32 1}
!2 = distinct !{!2, !3, !4, !5}
!3 = !{!"llvm.loop.isvectorized", i32 1}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!"llvm.loop.split.done"}
!6 = distinct !{!6, !3, !4, !5}
!7 = distinct !{!7, !5}
