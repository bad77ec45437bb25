target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; Function Attrs: convergent
declare void @barrier() #0

; Function Attrs: noduplicate
declare void @unique() #1

define i64 @change_short_period(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br i1 true, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %0 = add i64 %trip, 1
  %1 = icmp ne i64 %0, %n
  %2 = urem i64 %trip, 3
  %3 = sub i64 2, %2
  %4 = add i64 %n, -1
  %5 = sub i64 %4, %trip
  %6 = call i64 @llvm.umin.i64(i64 %3, i64 %5)
  br i1 %1, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %7 = add i64 %6, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %8 = add i64 %2, %t
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %8
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %9 = icmp ne i64 %t.next, %7
  br i1 %9, label %loop.piece, label %loop.done, !llvm.loop !0

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %6, %i.resume
  %10 = add i64 %trip, %7
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.again, label %out.loopexit1

loop.try1:                                        ; preds = %loop.try
  br label %before.rest.plain

before.rest.plain:                                ; preds = %loop.try1
  br label %loop.plain

loop.plain:                                       ; preds = %loop.plain.edge, %before.rest.plain
  %t1 = phi i64 [ 0, %before.rest.plain ], [ %t.next1, %loop.plain.edge ]
  %i.plain = phi i64 [ %i.resume, %before.rest.plain ], [ %next.plain, %loop.plain.edge ]
  %at.plain = urem i64 %i.plain, 3
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %11 = icmp ne i64 %t.next1, %pause
  br i1 %11, label %loop.plain, label %loop.done1, !llvm.loop !2

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %12 = add i64 %pause, %pause
  %13 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %12, %loop.done1 ]
  %trip1 = phi i64 [ %10, %loop.done ], [ %13, %loop.done1 ]
  br label %loop.try, !llvm.loop !6

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %at = urem i64 %i, 3
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !7

out.loopexit:                                     ; preds = %loop.plain
  %final.loopexit = phi i64 [ %next.plain, %loop.plain ]
  br label %out

out.loopexit1:                                    ; preds = %loop.done
  %final.loopexit1 = phi i64 [ %next.last, %loop.done ]
  br label %out

out.loopexit2:                                    ; preds = %loop
  %final.loopexit2 = phi i64 [ %next, %loop ]
  br label %out

out:                                              ; preds = %out.loopexit2, %out.loopexit1, %out.loopexit
  %final = phi i64 [ %final.loopexit1, %out.loopexit1 ], [ %final.loopexit, %out.loopexit ], [ %final.loopexit2, %out.loopexit2 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_convergent(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  call void @barrier()
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_noduplicate(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  call void @unique()
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out:                                              ; preds = %body
  %final = phi i64 [ %next, %body ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #2

attributes #0 = { convergent }
attributes #1 = { noduplicate }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.split.piece", i32 1}
!2 = distinct !{!2, !3, !4, !5}
!3 = !{!"llvm.loop.isvectorized", i32 1}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!"llvm.loop.split.done"}
!6 = distinct !{!6, !3, !4, !5}
!7 = distinct !{!7, !5}
