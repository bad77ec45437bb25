target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

define i64 @change_two_halves(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try, label %before.rest.short

loop.try:                                         ; preds = %before
  %2 = icmp sgt i64 %k, 0
  %3 = add i64 %k, -1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 %2, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %i.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %5 = icmp ne i64 %t.next, %4
  br i1 %5, label %loop.piece, label %loop.done, !llvm.loop !0

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.try1, label %out

loop.try1:                                        ; preds = %loop.done, %loop.try
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ]
  %trip = phi i64 [ 0, %loop.try ], [ %4, %loop.done ]
  %6 = icmp sle i64 %k, %trip
  %7 = add i64 %trip, 1
  %8 = icmp ne i64 %7, %n
  %9 = and i1 %6, %8
  %10 = sub i64 %n, %trip
  %11 = add i64 %10, -1
  br i1 %9, label %before.rest.piece1, label %before.rest

before.rest.piece1:                               ; preds = %loop.try1
  %12 = add i64 %11, 1
  br label %loop.piece1

loop.piece1:                                      ; preds = %loop.piece1, %before.rest.piece1
  %t1 = phi i64 [ 0, %before.rest.piece1 ], [ %t.next1, %loop.piece1 ]
  %i.piece1 = phi i64 [ %i.resume, %before.rest.piece1 ], [ %next.piece1, %loop.piece1 ]
  %back.piece = sub i64 %i.piece1, %k
  %from.piece1 = getelementptr inbounds i8, ptr %a, i64 %back.piece
  %x.piece1 = load i8, ptr %from.piece1
  %to.piece1 = getelementptr inbounds i8, ptr %b, i64 %i.piece1
  store i8 %x.piece1, ptr %to.piece1
  %next.piece1 = add nuw nsw i64 %i.piece1, 1
  %t.next1 = add i64 %t1, 1
  %13 = icmp ne i64 %t.next1, %12
  br i1 %13, label %loop.piece1, label %loop.done1, !llvm.loop !2

loop.done1:                                       ; preds = %loop.piece1
  %14 = sub i64 %n, %trip
  %15 = add i64 %14, %i.resume
  %i.piece.lcssa1 = add i64 %15, -1
  %next.last1 = add nuw nsw i64 %i.piece.lcssa1, 1
  %more.last1 = icmp ne i64 %next.last1, %n
  br i1 %more.last1, label %before.rest, label %out

before.rest.short:                                ; preds = %before
  br label %loop.short

loop.short:                                       ; preds = %loop.short, %before.rest.short
  %i.short = phi i64 [ 0, %before.rest.short ], [ %next.short, %loop.short ]
  %low.short = icmp slt i64 %i.short, %k
  %back.short = sub i64 %i.short, %k
  %at.short = select i1 %low.short, i64 %i.short, i64 %back.short
  %from.short = getelementptr inbounds i8, ptr %a, i64 %at.short
  %x.short = load i8, ptr %from.short
  %to.short = getelementptr inbounds i8, ptr %b, i64 %i.short
  store i8 %x.short, ptr %to.short
  %next.short = add nuw nsw i64 %i.short, 1
  %more.short = icmp ne i64 %next.short, %n
  br i1 %more.short, label %loop.short, label %out.loopexit1, !llvm.loop !3

before.rest:                                      ; preds = %loop.done1, %loop.try1
  %i.resume1 = phi i64 [ %i.resume, %loop.try1 ], [ %next.last1, %loop.done1 ]
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ %i.resume1, %before.rest ], [ %next, %loop ]
  %low = icmp slt i64 %i, %k
  %back = sub i64 %i, %k
  %at = select i1 %low, i64 %i, i64 %back
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !5

out.loopexit:                                     ; preds = %loop
  %final.loopexit = phi i64 [ %next, %loop ]
  br label %out

out.loopexit1:                                    ; preds = %loop.short
  %final.loopexit1 = phi i64 [ %next.short, %loop.short ]
  br label %out

out:                                              ; preds = %out.loopexit1, %out.loopexit, %loop.done1, %loop.done
  %final = phi i64 [ %final.loopexit, %out.loopexit ], [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ], [ %final.loopexit1, %out.loopexit1 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @change_clamped_edges(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %last = add nsw i64 %n, -1
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  %2 = add i64 %n, -2
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %3 = icmp uge i64 %trip, 1
  %4 = add i64 %trip, 1
  %5 = icmp sle i64 %4, %0
  %6 = and i1 %3, %5
  %7 = icmp ne i64 %4, %n
  %8 = and i1 %6, %7
  %9 = add i64 %n, -2
  %10 = sub i64 %9, %trip
  %11 = sub i64 %0, %trip
  %12 = call i64 @llvm.umin.i64(i64 %10, i64 %11)
  br i1 %8, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %13 = add i64 %12, 1
  %14 = add i64 %trip, -1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %15 = add i64 %14, %t
  %16 = add i64 %4, %t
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
  %18 = sub i64 %2, %trip
  %i.piece.lcssa = add i64 %18, %i.resume
  %19 = add i64 %trip, %13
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
  %left.plain = call i64 @llvm.usub.sat.i64(i64 %i.plain, i64 1)
  %after.plain = add nuw nsw i64 %i.plain, 1
  %right.plain = call i64 @llvm.smin.i64(i64 %after.plain, i64 %last)
  %at.plain = add i64 %left.plain, %right.plain
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next1 = add i64 %t1, 1
  %20 = icmp ne i64 %t.next1, %pause
  br i1 %20, label %loop.plain, label %loop.done1, !llvm.loop !9

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %21 = add i64 %pause, %pause
  %22 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %21, %loop.done1 ]
  %trip1 = phi i64 [ %19, %loop.done ], [ %22, %loop.done1 ]
  br label %loop.try, !llvm.loop !10

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %left = call i64 @llvm.usub.sat.i64(i64 %i, i64 1)
  %after = add nuw nsw i64 %i, 1
  %right = call i64 @llvm.smin.i64(i64 %after, i64 %last)
  %at = add i64 %left, %right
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

define i64 @change_last_trip(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %last = add nsw i64 %n, -1
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %i.piece.lcssa = add i64 %n, -2
  %2 = call i64 @llvm.umin.i64(i64 %i.piece.lcssa, i64 %0)
  br i1 true, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %3 = add i64 %2, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %after.piece = add i64 %i.piece, 1
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %after.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %4 = icmp ne i64 %t.next, %3
  br i1 %4, label %loop.piece, label %loop.done, !llvm.loop !12

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %loop ]
  %is = icmp eq i64 %i, %last
  %after = add i64 %i, 1
  %at = select i1 %is, i64 0, i64 %after
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !13

out.loopexit:                                     ; preds = %loop
  %final.loopexit = phi i64 [ %next, %loop ]
  br label %out

out:                                              ; preds = %out.loopexit, %loop.done
  %final = phi i64 [ %next.last, %loop.done ], [ %final.loopexit, %out.loopexit ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @change_idle_side(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try, label %before.rest.short

loop.try:                                         ; preds = %before
  %2 = icmp sgt i64 %k, 0
  %3 = add i64 %k, -1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 %2, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  br label %loop.done

loop.done:                                        ; preds = %before.rest.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.try1, label %out

loop.try1:                                        ; preds = %loop.done, %loop.try
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ]
  %trip = phi i64 [ 0, %loop.try ], [ %4, %loop.done ]
  %5 = icmp sle i64 %k, %trip
  %6 = add i64 %trip, 1
  %7 = icmp ne i64 %6, %n
  %8 = and i1 %5, %7
  %9 = sub i64 %n, %trip
  %10 = add i64 %9, -1
  br i1 %8, label %before.rest.piece1, label %before.rest

before.rest.piece1:                               ; preds = %loop.try1
  %11 = add i64 %10, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece1
  %t = phi i64 [ 0, %before.rest.piece1 ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece1 ], [ %next.piece, %loop.piece ]
  %to.piece = getelementptr i8, ptr %b, i64 %i.piece
  store i8 1, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %12 = icmp ne i64 %t.next, %11
  br i1 %12, label %loop.piece, label %loop.done1, !llvm.loop !14

loop.done1:                                       ; preds = %loop.piece
  %13 = sub i64 %n, %trip
  %14 = add i64 %13, %i.resume
  %i.piece.lcssa1 = add i64 %14, -1
  %next.last1 = add nuw nsw i64 %i.piece.lcssa1, 1
  %more.last1 = icmp ne i64 %next.last1, %n
  br i1 %more.last1, label %before.rest, label %out

before.rest.short:                                ; preds = %before
  br label %loop.short

loop.short:                                       ; preds = %skip.short, %before.rest.short
  %i.short = phi i64 [ 0, %before.rest.short ], [ %next.short, %skip.short ]
  %on.short = icmp sge i64 %i.short, %k
  br i1 %on.short, label %body.short, label %skip.short

body.short:                                       ; preds = %loop.short
  %to.short = getelementptr i8, ptr %b, i64 %i.short
  store i8 1, ptr %to.short
  br label %skip.short

skip.short:                                       ; preds = %body.short, %loop.short
  %next.short = add nuw nsw i64 %i.short, 1
  %more.short = icmp ne i64 %next.short, %n
  br i1 %more.short, label %loop.short, label %out.loopexit1, !llvm.loop !15

before.rest:                                      ; preds = %loop.done1, %loop.try1
  %i.resume1 = phi i64 [ %i.resume, %loop.try1 ], [ %next.last1, %loop.done1 ]
  br label %loop

loop:                                             ; preds = %before.rest, %skip
  %i = phi i64 [ %i.resume1, %before.rest ], [ %next, %skip ]
  %on = icmp sge i64 %i, %k
  br i1 %on, label %body, label %skip

body:                                             ; preds = %loop
  %to = getelementptr i8, ptr %b, i64 %i
  store i8 1, ptr %to
  br label %skip

skip:                                             ; preds = %body, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !16

out.loopexit:                                     ; preds = %skip
  %final.loopexit = phi i64 [ %next, %skip ]
  br label %out

out.loopexit1:                                    ; preds = %skip.short
  %final.loopexit1 = phi i64 [ %next.short, %skip.short ]
  br label %out

out:                                              ; preds = %out.loopexit1, %out.loopexit, %loop.done1, %loop.done
  %final = phi i64 [ %final.loopexit, %out.loopexit ], [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ], [ %final.loopexit1, %out.loopexit1 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @change_unsigned_range(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %2 = sub i64 %trip, %k
  %3 = icmp ult i64 %2, %len
  %4 = add i64 %trip, 1
  %5 = icmp ne i64 %4, %n
  %6 = and i1 %3, %5
  %7 = add i64 %k, %len
  %8 = add i64 %7, -1
  %9 = sub i64 %8, %trip
  %10 = sub i64 %0, %trip
  %11 = call i64 @llvm.umin.i64(i64 %9, i64 %10)
  br i1 %6, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %12 = add i64 %11, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %j.piece = sub i64 %i.piece, %k
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %j.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %13 = icmp ne i64 %t.next, %12
  br i1 %13, label %loop.piece, label %loop.done, !llvm.loop !17

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %11, %i.resume
  %14 = add i64 %trip, %12
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.again, label %out.loopexit1

loop.try1:                                        ; preds = %loop.try
  %15 = icmp uge i64 %2, %len
  %16 = and i1 %15, %5
  %17 = add i64 %k, -1
  %18 = sub i64 %17, %trip
  %19 = call i64 @llvm.umin.i64(i64 %18, i64 %10)
  br i1 %16, label %before.rest.piece1, label %loop.try2

before.rest.piece1:                               ; preds = %loop.try1
  %20 = add i64 %19, 1
  br label %loop.piece1

loop.piece1:                                      ; preds = %loop.piece1, %before.rest.piece1
  %t1 = phi i64 [ 0, %before.rest.piece1 ], [ %t.next1, %loop.piece1 ]
  %i.piece1 = phi i64 [ %i.resume, %before.rest.piece1 ], [ %next.piece1, %loop.piece1 ]
  %x.piece1 = load i8, ptr %a
  %to.piece1 = getelementptr inbounds i8, ptr %b, i64 %i.piece1
  store i8 %x.piece1, ptr %to.piece1
  %next.piece1 = add nuw nsw i64 %i.piece1, 1
  %t.next1 = add i64 %t1, 1
  %21 = icmp ne i64 %t.next1, %20
  br i1 %21, label %loop.piece1, label %loop.done1, !llvm.loop !18

loop.done1:                                       ; preds = %loop.piece1
  %i.piece.lcssa1 = add i64 %19, %i.resume
  %22 = add i64 %trip, %20
  %next.last1 = add nuw nsw i64 %i.piece.lcssa1, 1
  %more.last1 = icmp ne i64 %next.last1, %n
  br i1 %more.last1, label %loop.again, label %out.loopexit1

loop.try2:                                        ; preds = %loop.try1
  br label %before.rest.plain

before.rest.plain:                                ; preds = %loop.try2
  br label %loop.plain

loop.plain:                                       ; preds = %loop.plain.edge, %before.rest.plain
  %t2 = phi i64 [ 0, %before.rest.plain ], [ %t.next2, %loop.plain.edge ]
  %i.plain = phi i64 [ %i.resume, %before.rest.plain ], [ %next.plain, %loop.plain.edge ]
  %j.plain = sub i64 %i.plain, %k
  %in.plain = icmp ult i64 %j.plain, %len
  %at.plain = select i1 %in.plain, i64 %j.plain, i64 0
  %from.plain = getelementptr inbounds i8, ptr %a, i64 %at.plain
  %x.plain = load i8, ptr %from.plain
  %to.plain = getelementptr inbounds i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %loop.plain
  %t.next2 = add i64 %t2, 1
  %23 = icmp ne i64 %t.next2, %pause
  br i1 %23, label %loop.plain, label %loop.done2, !llvm.loop !19

loop.done2:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %24 = add i64 %pause, %pause
  %25 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done2, %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ], [ %next.plain.lcssa, %loop.done2 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ 1, %loop.done1 ], [ %24, %loop.done2 ]
  %trip1 = phi i64 [ %14, %loop.done ], [ %22, %loop.done1 ], [ %25, %loop.done2 ]
  br label %loop.try, !llvm.loop !20

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %j = sub i64 %i, %k
  %in = icmp ult i64 %j, %len
  %at = select i1 %in, i64 %j, i64 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !21

out.loopexit:                                     ; preds = %loop.plain
  %final.loopexit = phi i64 [ %next.plain, %loop.plain ]
  br label %out

out.loopexit1:                                    ; preds = %loop.done1, %loop.done
  %final.loopexit1 = phi i64 [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ]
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

define i64 @change_with_pragma(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try, label %before.rest.short

loop.try:                                         ; preds = %before
  %2 = icmp sgt i64 %k, 0
  %3 = add i64 %k, -1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 %2, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %i.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %5 = icmp ne i64 %t.next, %4
  br i1 %5, label %loop.piece, label %loop.done, !llvm.loop !22

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.try1, label %out

loop.try1:                                        ; preds = %loop.done, %loop.try
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ]
  %trip = phi i64 [ 0, %loop.try ], [ %4, %loop.done ]
  %6 = icmp sle i64 %k, %trip
  %7 = add i64 %trip, 1
  %8 = icmp ne i64 %7, %n
  %9 = and i1 %6, %8
  %10 = sub i64 %n, %trip
  %11 = add i64 %10, -1
  br i1 %9, label %before.rest.piece1, label %before.rest

before.rest.piece1:                               ; preds = %loop.try1
  %12 = add i64 %11, 1
  br label %loop.piece1

loop.piece1:                                      ; preds = %loop.piece1, %before.rest.piece1
  %t1 = phi i64 [ 0, %before.rest.piece1 ], [ %t.next1, %loop.piece1 ]
  %i.piece1 = phi i64 [ %i.resume, %before.rest.piece1 ], [ %next.piece1, %loop.piece1 ]
  %back.piece = sub i64 %i.piece1, %k
  %from.piece1 = getelementptr inbounds i8, ptr %a, i64 %back.piece
  %x.piece1 = load i8, ptr %from.piece1
  %to.piece1 = getelementptr inbounds i8, ptr %b, i64 %i.piece1
  store i8 %x.piece1, ptr %to.piece1
  %next.piece1 = add nuw nsw i64 %i.piece1, 1
  %t.next1 = add i64 %t1, 1
  %13 = icmp ne i64 %t.next1, %12
  br i1 %13, label %loop.piece1, label %loop.done1, !llvm.loop !24

loop.done1:                                       ; preds = %loop.piece1
  %14 = sub i64 %n, %trip
  %15 = add i64 %14, %i.resume
  %i.piece.lcssa1 = add i64 %15, -1
  %next.last1 = add nuw nsw i64 %i.piece.lcssa1, 1
  %more.last1 = icmp ne i64 %next.last1, %n
  br i1 %more.last1, label %before.rest, label %out

before.rest.short:                                ; preds = %before
  br label %loop.short

loop.short:                                       ; preds = %loop.short, %before.rest.short
  %i.short = phi i64 [ 0, %before.rest.short ], [ %next.short, %loop.short ]
  %low.short = icmp slt i64 %i.short, %k
  %back.short = sub i64 %i.short, %k
  %at.short = select i1 %low.short, i64 %i.short, i64 %back.short
  %from.short = getelementptr inbounds i8, ptr %a, i64 %at.short
  %x.short = load i8, ptr %from.short
  %to.short = getelementptr inbounds i8, ptr %b, i64 %i.short
  store i8 %x.short, ptr %to.short
  %next.short = add nuw nsw i64 %i.short, 1
  %more.short = icmp ne i64 %next.short, %n
  br i1 %more.short, label %loop.short, label %out.loopexit1, !llvm.loop !25

before.rest:                                      ; preds = %loop.done1, %loop.try1
  %i.resume1 = phi i64 [ %i.resume, %loop.try1 ], [ %next.last1, %loop.done1 ]
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ %i.resume1, %before.rest ], [ %next, %loop ]
  %low = icmp slt i64 %i, %k
  %back = sub i64 %i, %k
  %at = select i1 %low, i64 %i, i64 %back
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !26

out.loopexit:                                     ; preds = %loop
  %final.loopexit = phi i64 [ %next, %loop ]
  br label %out

out.loopexit1:                                    ; preds = %loop.short
  %final.loopexit1 = phi i64 [ %next.short, %loop.short ]
  br label %out

out:                                              ; preds = %out.loopexit1, %out.loopexit, %loop.done1, %loop.done
  %final = phi i64 [ %final.loopexit, %out.loopexit ], [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ], [ %final.loopexit1, %out.loopexit1 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_invariant(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %low = icmp slt i64 %k, 5
  %at = select i1 %low, i64 %i, i64 0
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

define i64 @keep_too_many_forks(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len, i64 noundef %m) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %p = call i64 @llvm.smin.i64(i64 %i, i64 %k)
  %q = call i64 @llvm.smin.i64(i64 %i, i64 %len)
  %r = call i64 @llvm.smin.i64(i64 %i, i64 %m)
  %s = xor i64 %p, %q
  %t = xor i64 %s, %r
  %to = getelementptr i64, ptr %b, i64 %i
  store i64 %t, ptr %to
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
declare i64 @llvm.smin.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.split.piece", i32 1}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.split.done"}
!5 = distinct !{!5, !6, !7, !4}
!6 = !{!"llvm.loop.isvectorized", i32 1}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = distinct !{!8, !1}
!9 = distinct !{!9, !6, !7, !4}
!10 = distinct !{!10, !6, !7, !4}
!11 = distinct !{!11, !4}
!12 = distinct !{!12, !1}
!13 = distinct !{!13, !4}
!14 = distinct !{!14, !1}
!15 = distinct !{!15, !4}
!16 = distinct !{!16, !6, !7, !4}
!17 = distinct !{!17, !1}
!18 = distinct !{!18, !1}
!19 = distinct !{!19, !6, !7, !4}
!20 = distinct !{!20, !6, !7, !4}
!21 = distinct !{!21, !4}
!22 = distinct !{!22, !23, !1}
!23 = !{!"llvm.loop.vectorize.width", i32 4}
!24 = distinct !{!24, !23, !1}
!25 = distinct !{!25, !23, !4}
!26 = distinct !{!26, !6, !7, !4}
