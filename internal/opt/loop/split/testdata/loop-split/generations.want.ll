target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

define i64 @change_rows(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, ptr noalias %sizes) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = icmp ugt i64 %k, 0
  %3 = add i64 %k, -1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 %2, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  %len.piece = load i64, ptr %sizes
  %5 = icmp uge i64 %i.piece.lcssa, 3
  br i1 %5, label %loop.piece.try, label %before.rest.piece.rest

loop.piece.try:                                   ; preds = %before.rest.piece
  %6 = freeze i64 %len.piece
  %7 = icmp ugt i64 %6, 0
  %8 = add i64 %6, -1
  %i.piece.piece.lcssa = call i64 @llvm.umin.i64(i64 %8, i64 %i.piece.lcssa)
  br i1 %7, label %before.rest.piece.rest.piece, label %before.rest.piece.rest

before.rest.piece.rest.piece:                     ; preds = %loop.piece.try
  %9 = add i64 %i.piece.piece.lcssa, 1
  br label %loop.piece.piece

loop.piece.piece:                                 ; preds = %loop.piece.piece, %before.rest.piece.rest.piece
  %t = phi i64 [ 0, %before.rest.piece.rest.piece ], [ %t.next, %loop.piece.piece ]
  %i.piece.piece = phi i64 [ 0, %before.rest.piece.rest.piece ], [ %next.piece.piece, %loop.piece.piece ]
  %from.piece.piece = getelementptr inbounds i8, ptr %a, i64 %i.piece.piece
  %x.piece.piece = load i8, ptr %from.piece.piece
  %to.piece.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece.piece
  store i8 %x.piece.piece, ptr %to.piece.piece
  %next.piece.piece = add nuw nsw i64 %i.piece.piece, 1
  %t.next = add i64 %t, 1
  %10 = icmp ne i64 %t.next, %9
  br i1 %10, label %loop.piece.piece, label %loop.piece.done, !llvm.loop !0

loop.piece.done:                                  ; preds = %loop.piece.piece
  %next.piece.last = add nuw nsw i64 %i.piece.piece.lcssa, 1
  %t.next.last = add i64 %i.piece.piece.lcssa, 1
  %11 = icmp ne i64 %t.next.last, %4
  br i1 %11, label %before.rest.piece.rest, label %loop.done

before.rest.piece.rest:                           ; preds = %loop.piece.done, %loop.piece.try, %before.rest.piece
  %i.piece.resume = phi i64 [ 0, %loop.piece.try ], [ %next.piece.last, %loop.piece.done ], [ 0, %before.rest.piece ]
  %t.resume = phi i64 [ 0, %loop.piece.try ], [ %t.next.last, %loop.piece.done ], [ 0, %before.rest.piece ]
  br label %loop.piece

loop.piece:                                       ; preds = %before.rest.piece.rest, %body.piece
  %t1 = phi i64 [ %t.resume, %before.rest.piece.rest ], [ %t.next1, %body.piece ]
  %i.piece = phi i64 [ %i.piece.resume, %before.rest.piece.rest ], [ %next.piece, %body.piece ]
  %fits.piece = icmp ult i64 %i.piece, %len.piece
  br i1 %fits.piece, label %body.piece, label %short.loopexit

body.piece:                                       ; preds = %loop.piece
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %i.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next1 = add i64 %t1, 1
  %12 = icmp ne i64 %t.next1, %4
  br i1 %12, label %loop.piece, label %loop.done.loopexit, !llvm.loop !2

loop.done.loopexit:                               ; preds = %body.piece
  br label %loop.done

loop.done:                                        ; preds = %loop.done.loopexit, %loop.piece.done
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %ok = icmp ult i64 %i, %k
  br i1 %ok, label %row, label %fail

row:                                              ; preds = %loop
  %len = load i64, ptr %sizes
  %fits = icmp ult i64 %i, %len
  br i1 %fits, label %body, label %short.loopexit1

short.loopexit:                                   ; preds = %loop.piece
  br label %short

short.loopexit1:                                  ; preds = %row
  br label %short

short:                                            ; preds = %short.loopexit1, %short.loopexit
  ret i64 -2

body:                                             ; preds = %row
  %at = add i64 %i, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !6

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out.loopexit:                                     ; preds = %body
  %final.loopexit = phi i64 [ %next, %body ]
  br label %out

out:                                              ; preds = %out.loopexit, %loop.done
  %final = phi i64 [ %next.last, %loop.done ], [ %final.loopexit, %out.loopexit ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.split.piece", i32 2}
!2 = distinct !{!2, !3, !4, !5}
!3 = !{!"llvm.loop.isvectorized", i32 1}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!"llvm.loop.split.done"}
!6 = distinct !{!6, !3, !4, !5}
