target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

define i64 @change_rotation(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = icmp sge i64 %len, 8
  %1 = add i64 %n, -1
  %2 = icmp uge i64 %1, 15
  %3 = and i1 %0, %2
  br i1 %3, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %4 = add i64 %trip, 1
  %5 = icmp ne i64 %4, %n
  %6 = sub i64 9223372036854775807, %k
  %7 = sub i64 %6, %trip
  %8 = add i64 %k, %trip
  %9 = icmp slt i64 %8, 0
  %10 = sub i64 0, %k
  %11 = sub i64 %10, %trip
  %12 = select i1 %9, i64 %11, i64 %8
  %13 = call i64 @llvm.umax.i64(i64 %len, i64 1)
  %14 = urem i64 %12, %13
  %15 = add i64 %len, -1
  %16 = sub i64 %15, %14
  %17 = select i1 %9, i64 %14, i64 %16
  %18 = call i64 @llvm.umin.i64(i64 %7, i64 %17)
  %19 = sub i64 %1, %trip
  %20 = call i64 @llvm.umin.i64(i64 %18, i64 %19)
  br i1 %5, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %21 = add i64 %20, 1
  %22 = sub i64 0, %14
  %23 = select i1 %9, i64 %22, i64 %14
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %24 = add i64 %23, %t
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %24
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %25 = icmp ne i64 %t.next, %21
  br i1 %25, label %loop.piece, label %loop.done, !llvm.loop !0

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %20, %i.resume
  %26 = add i64 %trip, %21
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
  %sum.plain = add nsw i64 %i.plain, %k
  %at.plain = srem i64 %sum.plain, %len
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %27 = icmp ne i64 %t.next1, %pause
  br i1 %27, label %loop.plain, label %loop.done1, !llvm.loop !2

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %28 = add i64 %pause, %pause
  %29 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %28, %loop.done1 ]
  %trip1 = phi i64 [ %26, %loop.done ], [ %29, %loop.done1 ]
  br label %loop.try, !llvm.loop !6

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %sum = add nsw i64 %i, %k
  %at = srem i64 %sum, %len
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

define i64 @change_row_and_column(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = icmp uge i64 %k, 8
  %1 = add i64 %n, -1
  %2 = icmp uge i64 %1, 15
  %3 = and i1 %0, %2
  br i1 %3, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  %4 = add i64 %k, -1
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %5 = add i64 %trip, 1
  %6 = icmp ne i64 %5, %n
  %7 = add i64 %k, -1
  %8 = call i64 @llvm.umax.i64(i64 %k, i64 1)
  %9 = urem i64 %trip, %8
  %10 = sub i64 %7, %9
  %11 = sub i64 %1, %trip
  %12 = call i64 @llvm.umin.i64(i64 %10, i64 %11)
  br i1 %6, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %13 = add i64 %12, 1
  %14 = call i64 @llvm.umax.i64(i64 %k, i64 1)
  %15 = udiv i64 %trip, %14
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %16 = add i64 %9, %t
  %at.piece = add i64 %15, %16
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %17 = icmp ne i64 %t.next, %13
  br i1 %17, label %loop.piece, label %loop.done, !llvm.loop !8

loop.done:                                        ; preds = %loop.piece
  %18 = urem i64 %trip, %k
  %19 = sub i64 %4, %18
  %20 = call i64 @llvm.umin.i64(i64 %11, i64 %19)
  %i.piece.lcssa = add i64 %20, %i.resume
  %21 = add i64 %trip, %13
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
  %row.plain = udiv i64 %i.plain, %k
  %column.plain = urem i64 %i.plain, %k
  %at.plain = add i64 %row.plain, %column.plain
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %22 = icmp ne i64 %t.next1, %pause
  br i1 %22, label %loop.plain, label %loop.done1, !llvm.loop !9

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %23 = add i64 %pause, %pause
  %24 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %23, %loop.done1 ]
  %trip1 = phi i64 [ %21, %loop.done ], [ %24, %loop.done1 ]
  br label %loop.try, !llvm.loop !10

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %row = udiv i64 %i, %k
  %column = urem i64 %i, %k
  %at = add i64 %row, %column
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !11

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

define i64 @change_mask(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %k, 1
  %1 = and i64 %0, %k
  %2 = icmp eq i64 %1, 0
  %3 = icmp uge i64 %k, 15
  %4 = select i1 %2, i1 %3, i1 false
  %5 = add i64 %n, -1
  %6 = icmp uge i64 %5, 15
  %7 = and i1 %4, %6
  br i1 %7, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %8 = add i64 %trip, 1
  %9 = icmp ne i64 %8, %n
  %10 = and i64 %k, %trip
  %11 = sub i64 %k, %10
  %12 = sub i64 %5, %trip
  %13 = call i64 @llvm.umin.i64(i64 %11, i64 %12)
  br i1 %9, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %14 = add i64 %13, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %15 = add i64 %10, %t
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %15
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %16 = icmp ne i64 %t.next, %14
  br i1 %16, label %loop.piece, label %loop.done, !llvm.loop !12

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %13, %i.resume
  %17 = add i64 %trip, %14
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
  %at.plain = and i64 %i.plain, %k
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %18 = icmp ne i64 %t.next1, %pause
  br i1 %18, label %loop.plain, label %loop.done1, !llvm.loop !13

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %19 = add i64 %pause, %pause
  %20 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %19, %loop.done1 ]
  %trip1 = phi i64 [ %17, %loop.done ], [ %20, %loop.done1 ]
  br label %loop.try, !llvm.loop !14

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %at = and i64 %i, %k
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !15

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

define i64 @change_cursor(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %at.resume = phi i64 [ %at.resume1, %loop.again ], [ %k, %loop.try.preheader ]
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %2 = freeze i64 %at.resume
  %3 = add i64 %2, 1
  %4 = icmp ne i64 %3, %len
  %5 = add i64 %trip, 1
  %6 = icmp ne i64 %5, %n
  %7 = and i1 %4, %6
  %8 = add i64 %len, -1
  %9 = sub i64 %8, %2
  %10 = sub i64 %0, %trip
  %11 = call i64 @llvm.umin.i64(i64 %9, i64 %10)
  %12 = icmp uge i64 %11, 11
  %13 = and i1 %7, %12
  br i1 %13, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %14 = add i64 %11, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %at.piece = phi i64 [ %2, %before.rest.piece ], [ %16, %loop.piece ]
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %15 = icmp ne i64 %t.next, %14
  %16 = add i64 %at.piece, 1
  br i1 %15, label %loop.piece, label %loop.done, !llvm.loop !16

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %11, %i.resume
  %at.piece.lcssa = add i64 %11, %2
  %17 = add i64 %trip, %14
  %on.last = add i64 %at.piece.lcssa, 1
  %ends.last = icmp eq i64 %on.last, %len
  %wrapped.last = select i1 %ends.last, i64 0, i64 %on.last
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
  %at.plain = phi i64 [ %at.resume, %before.rest.plain ], [ %wrapped.plain, %loop.plain.edge ]
  %on.plain = add i64 %at.plain, 1
  %ends.plain = icmp eq i64 %on.plain, %len
  %wrapped.plain = select i1 %ends.plain, i64 0, i64 %on.plain
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %18 = icmp ne i64 %t.next1, %pause
  br i1 %18, label %loop.plain, label %loop.done1, !llvm.loop !17

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %wrapped.plain.lcssa = phi i64 [ %wrapped.plain, %loop.plain.edge ]
  %19 = add i64 %pause, %pause
  %20 = add i64 %trip, %pause
  %21 = icmp ule i64 %19, 12
  br i1 %21, label %loop.again, label %before.rest.loopexit

loop.again:                                       ; preds = %loop.done1, %loop.done
  %at.resume1 = phi i64 [ %wrapped.last, %loop.done ], [ %wrapped.plain.lcssa, %loop.done1 ]
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %19, %loop.done1 ]
  %trip1 = phi i64 [ %17, %loop.done ], [ %20, %loop.done1 ]
  br label %loop.try, !llvm.loop !18

before.rest.loopexit:                             ; preds = %loop.done1
  %i.resume.loopexit = phi i64 [ %next.plain.lcssa, %loop.done1 ]
  %at.resume.loopexit = phi i64 [ %wrapped.plain.lcssa, %loop.done1 ]
  br label %before.rest

before.rest:                                      ; preds = %before.rest.loopexit, %before
  %at.resume2 = phi i64 [ %k, %before ], [ %at.resume.loopexit, %before.rest.loopexit ]
  %i.resume2 = phi i64 [ 0, %before ], [ %i.resume.loopexit, %before.rest.loopexit ]
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ %i.resume2, %before.rest ], [ %next, %loop ]
  %at = phi i64 [ %at.resume2, %before.rest ], [ %wrapped, %loop ]
  %on = add i64 %at, 1
  %ends = icmp eq i64 %on, %len
  %wrapped = select i1 %ends, i64 0, i64 %on
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !19

out.loopexit:                                     ; preds = %loop.plain
  %final.loopexit = phi i64 [ %wrapped.plain, %loop.plain ]
  br label %out

out.loopexit1:                                    ; preds = %loop.done
  %final.loopexit1 = phi i64 [ %wrapped.last, %loop.done ]
  br label %out

out.loopexit2:                                    ; preds = %loop
  %final.loopexit2 = phi i64 [ %wrapped, %loop ]
  br label %out

out:                                              ; preds = %out.loopexit2, %out.loopexit1, %out.loopexit
  %final = phi i64 [ %final.loopexit1, %out.loopexit1 ], [ %final.loopexit, %out.loopexit ], [ %final.loopexit2, %out.loopexit2 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @change_cursor_by_remainder(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = icmp uge i64 %len, 8
  %1 = add i64 %n, -1
  %2 = icmp uge i64 %1, 15
  %3 = and i1 %0, %2
  br i1 %3, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %at.resume = phi i64 [ %at.resume1, %loop.again ], [ %k, %loop.try.preheader ]
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %4 = freeze i64 %at.resume
  %5 = add i64 %4, 1
  %6 = call i64 @llvm.umax.i64(i64 %len, i64 1)
  %7 = urem i64 %5, %6
  %8 = sub i64 %7, %4
  %9 = icmp eq i64 %8, 1
  %10 = add i64 %trip, 1
  %11 = icmp ne i64 %10, %n
  %12 = and i1 %9, %11
  %13 = sub i64 -1, %4
  %14 = sub i64 %len, %7
  %15 = call i64 @llvm.umin.i64(i64 %13, i64 %14)
  %16 = sub i64 %1, %trip
  %17 = call i64 @llvm.umin.i64(i64 %15, i64 %16)
  br i1 %12, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %18 = add i64 %17, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %at.piece = phi i64 [ %4, %before.rest.piece ], [ %20, %loop.piece ]
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %19 = icmp ne i64 %t.next, %18
  %20 = add i64 %at.piece, 1
  br i1 %19, label %loop.piece, label %loop.done, !llvm.loop !20

loop.done:                                        ; preds = %loop.piece
  %21 = urem i64 %5, %len
  %22 = sub i64 %len, %21
  %23 = call i64 @llvm.umin.i64(i64 %16, i64 %22)
  %24 = call i64 @llvm.umin.i64(i64 %23, i64 %13)
  %i.piece.lcssa = add i64 %24, %i.resume
  %25 = urem i64 %5, %len
  %26 = sub i64 %len, %25
  %27 = call i64 @llvm.umin.i64(i64 %16, i64 %26)
  %28 = call i64 @llvm.umin.i64(i64 %27, i64 %13)
  %at.piece.lcssa = add i64 %28, %4
  %29 = add i64 %trip, %18
  %on.last = add i64 %at.piece.lcssa, 1
  %wrapped.last = urem i64 %on.last, %len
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
  %at.plain = phi i64 [ %at.resume, %before.rest.plain ], [ %wrapped.plain, %loop.plain.edge ]
  %on.plain = add i64 %at.plain, 1
  %wrapped.plain = urem i64 %on.plain, %len
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %30 = icmp ne i64 %t.next1, %pause
  br i1 %30, label %loop.plain, label %loop.done1, !llvm.loop !21

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %wrapped.plain.lcssa = phi i64 [ %wrapped.plain, %loop.plain.edge ]
  %31 = add i64 %pause, %pause
  %32 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %at.resume1 = phi i64 [ %wrapped.last, %loop.done ], [ %wrapped.plain.lcssa, %loop.done1 ]
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %31, %loop.done1 ]
  %trip1 = phi i64 [ %29, %loop.done ], [ %32, %loop.done1 ]
  br label %loop.try, !llvm.loop !22

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %at = phi i64 [ %k, %before.rest ], [ %wrapped, %loop ]
  %on = add i64 %at, 1
  %wrapped = urem i64 %on, %len
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !23

out.loopexit:                                     ; preds = %loop.plain
  %final.loopexit = phi i64 [ %wrapped.plain, %loop.plain ]
  br label %out

out.loopexit1:                                    ; preds = %loop.done
  %final.loopexit1 = phi i64 [ %wrapped.last, %loop.done ]
  br label %out

out.loopexit2:                                    ; preds = %loop
  %final.loopexit2 = phi i64 [ %wrapped, %loop ]
  br label %out

out:                                              ; preds = %out.loopexit2, %out.loopexit1, %out.loopexit
  %final = phi i64 [ %final.loopexit1, %out.loopexit1 ], [ %final.loopexit, %out.loopexit ], [ %final.loopexit2, %out.loopexit2 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_short_period(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = urem i64 %i, 3
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_negative_divisor(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = srem i64 %i, -100
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_scattered_mask(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = and i64 %i, 1021
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_mask_of_a_value(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %low = and i64 %i, 1023
  %to = getelementptr i64, ptr %b, i64 %i
  store i64 %low, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_moving_divisor(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %by = add i64 %i, 1
  %at = urem i64 %k, %by
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_cursor_that_doubles(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = phi i64 [ %k, %before ], [ %wrapped, %loop ]
  %on = shl i64 %at, 1
  %ends = icmp uge i64 %on, %len
  %wrapped = select i1 %ends, i64 1, i64 %on
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_cursor_that_changes_objects(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %p = phi ptr [ %a, %before ], [ %b, %loop ]
  %to = getelementptr i8, ptr %p, i64 %i
  %low = and i64 %i, 1
  %byte = trunc i64 %low to i8
  store i8 %byte, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_cursor_that_reads(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = phi i64 [ %k, %before ], [ %wrapped, %loop ]
  %on = add i64 %at, 1
  %c = load i8, ptr %b
  %ends = icmp eq i8 %c, 0
  %wrapped = select i1 %ends, i64 0, i64 %on
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out

out:                                              ; preds = %loop
  %final = phi i64 [ %next, %loop ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #0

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
!8 = distinct !{!8, !1}
!9 = distinct !{!9, !3, !4, !5}
!10 = distinct !{!10, !3, !4, !5}
!11 = distinct !{!11, !5}
!12 = distinct !{!12, !1}
!13 = distinct !{!13, !3, !4, !5}
!14 = distinct !{!14, !3, !4, !5}
!15 = distinct !{!15, !5}
!16 = distinct !{!16, !1}
!17 = distinct !{!17, !3, !4, !5}
!18 = distinct !{!18, !3, !4, !5}
!19 = distinct !{!19, !5}
!20 = distinct !{!20, !1}
!21 = distinct !{!21, !3, !4, !5}
!22 = distinct !{!22, !3, !4, !5}
!23 = distinct !{!23, !5}
