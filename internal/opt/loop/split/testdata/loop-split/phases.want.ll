target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

define i64 @change_chain(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %end = getelementptr i8, ptr %a, i64 %k
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 15
  br i1 %1, label %loop.try.preheader, label %before.rest

loop.try.preheader:                               ; preds = %before
  br label %loop.try

loop.try:                                         ; preds = %loop.try.preheader, %loop.again
  %p.resume = phi ptr [ %p.resume1, %loop.again ], [ %a, %loop.try.preheader ]
  %i.resume = phi i64 [ %i.resume1, %loop.again ], [ 0, %loop.try.preheader ]
  %pause = phi i64 [ %pause1, %loop.again ], [ 1, %loop.try.preheader ]
  %trip = phi i64 [ %trip1, %loop.again ], [ 0, %loop.try.preheader ]
  %2 = freeze ptr %p.resume
  %3 = ptrtoint ptr %2 to i64
  %4 = icmp ne i64 %3, 0
  %5 = freeze ptr %a
  %6 = ptrtoint ptr %5 to i64
  %7 = add i64 %6, %k
  %8 = icmp ne i64 %3, %7
  %9 = and i1 %4, %8
  %10 = add i64 %trip, 1
  %11 = icmp ne i64 %10, %n
  %12 = and i1 %9, %11
  %13 = sub i64 -1, %3
  %14 = add i64 %7, -1
  %15 = sub i64 %14, %3
  %16 = call i64 @llvm.umin.i64(i64 %13, i64 %15)
  %17 = sub i64 %0, %trip
  %18 = call i64 @llvm.umin.i64(i64 %16, i64 %17)
  %19 = icmp uge i64 %18, 11
  %20 = and i1 %12, %19
  br i1 %20, label %before.rest.piece, label %loop.try1

before.rest.piece:                                ; preds = %loop.try
  %21 = add i64 %18, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %p.piece = phi ptr [ %2, %before.rest.piece ], [ %23, %loop.piece ]
  %item.piece = load i8, ptr %p.piece
  %to.piece = getelementptr i8, ptr %b, i64 %i.piece
  store i8 %item.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %22 = icmp ne i64 %t.next, %21
  %23 = getelementptr i8, ptr %p.piece, i64 1
  br i1 %22, label %loop.piece, label %loop.done, !llvm.loop !0

loop.done:                                        ; preds = %loop.piece
  %i.piece.lcssa = add i64 %18, %i.resume
  %24 = getelementptr i8, ptr %2, i64 %18
  %step.piece.lcssa = getelementptr i8, ptr %24, i64 1
  %25 = add i64 %trip, %21
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %loop.again, label %out.loopexit1

loop.try1:                                        ; preds = %loop.try
  %26 = freeze ptr %p.resume
  %27 = ptrtoint ptr %26 to i64
  %28 = sub i64 0, %27
  %29 = icmp eq i64 %28, 0
  %30 = icmp eq i64 %27, 0
  %31 = and i1 %29, %30
  %32 = and i1 %31, %11
  %33 = icmp uge i64 %17, 11
  %34 = and i1 %32, %33
  br i1 %34, label %before.rest.piece1, label %loop.try2

before.rest.piece1:                               ; preds = %loop.try1
  %35 = add i64 %17, 1
  br label %loop.piece1

loop.piece1:                                      ; preds = %loop.piece1, %before.rest.piece1
  %t1 = phi i64 [ 0, %before.rest.piece1 ], [ %t.next1, %loop.piece1 ]
  %i.piece1 = phi i64 [ %i.resume, %before.rest.piece1 ], [ %next.piece1, %loop.piece1 ]
  %to.piece1 = getelementptr i8, ptr %b, i64 %i.piece1
  store i8 0, ptr %to.piece1
  %next.piece1 = add nuw nsw i64 %i.piece1, 1
  %t.next1 = add i64 %t1, 1
  %36 = icmp ne i64 %t.next1, %35
  br i1 %36, label %loop.piece1, label %loop.done1, !llvm.loop !2

loop.done1:                                       ; preds = %loop.piece1
  %37 = sub i64 %0, %trip
  %i.piece.lcssa1 = add i64 %37, %i.resume
  %38 = add i64 %trip, %35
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
  %p.plain = phi ptr [ %p.resume, %before.rest.plain ], [ %on.plain, %loop.plain.edge ]
  %has.plain = icmp ne ptr %p.plain, null
  br i1 %has.plain, label %first.plain, label %second.plain

first.plain:                                      ; preds = %loop.plain
  %ends.plain = icmp eq ptr %p.plain, %end
  br i1 %ends.plain, label %second.plain, label %take.plain

take.plain:                                       ; preds = %first.plain
  %item.plain = load i8, ptr %p.plain
  %step.plain = getelementptr inbounds i8, ptr %p.plain, i64 1
  br label %join.plain

second.plain:                                     ; preds = %first.plain, %loop.plain
  br label %join.plain

join.plain:                                       ; preds = %second.plain, %take.plain
  %on.plain = phi ptr [ %step.plain, %take.plain ], [ null, %second.plain ]
  %x.plain = phi i8 [ %item.plain, %take.plain ], [ 0, %second.plain ]
  %to.plain = getelementptr i8, ptr %b, i64 %i.plain
  store i8 %x.plain, ptr %to.plain
  %next.plain = add nuw nsw i64 %i.plain, 1
  %more.plain = icmp ne i64 %next.plain, %n
  br i1 %more.plain, label %loop.plain.edge, label %out.loopexit

loop.plain.edge:                                  ; preds = %join.plain
  %t.next2 = add i64 %t2, 1
  %39 = icmp ne i64 %t.next2, %pause
  br i1 %39, label %loop.plain, label %loop.done2, !llvm.loop !3

loop.done2:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %on.plain.lcssa = phi ptr [ %on.plain, %loop.plain.edge ]
  %40 = add i64 %pause, %pause
  %41 = add i64 %trip, %pause
  %42 = icmp ule i64 %40, 12
  br i1 %42, label %loop.again, label %before.rest.loopexit

loop.again:                                       ; preds = %loop.done2, %loop.done1, %loop.done
  %p.resume1 = phi ptr [ %step.piece.lcssa, %loop.done ], [ null, %loop.done1 ], [ %on.plain.lcssa, %loop.done2 ]
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ], [ %next.plain.lcssa, %loop.done2 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ 1, %loop.done1 ], [ %40, %loop.done2 ]
  %trip1 = phi i64 [ %25, %loop.done ], [ %38, %loop.done1 ], [ %41, %loop.done2 ]
  br label %loop.try, !llvm.loop !7

before.rest.loopexit:                             ; preds = %loop.done2
  %i.resume.loopexit = phi i64 [ %next.plain.lcssa, %loop.done2 ]
  %p.resume.loopexit = phi ptr [ %on.plain.lcssa, %loop.done2 ]
  br label %before.rest

before.rest:                                      ; preds = %before.rest.loopexit, %before
  %p.resume2 = phi ptr [ %a, %before ], [ %p.resume.loopexit, %before.rest.loopexit ]
  %i.resume2 = phi i64 [ 0, %before ], [ %i.resume.loopexit, %before.rest.loopexit ]
  br label %loop

loop:                                             ; preds = %before.rest, %join
  %i = phi i64 [ %i.resume2, %before.rest ], [ %next, %join ]
  %p = phi ptr [ %p.resume2, %before.rest ], [ %on, %join ]
  %has = icmp ne ptr %p, null
  br i1 %has, label %first, label %second

first:                                            ; preds = %loop
  %ends = icmp eq ptr %p, %end
  br i1 %ends, label %second, label %take

take:                                             ; preds = %first
  %item = load i8, ptr %p
  %step = getelementptr inbounds i8, ptr %p, i64 1
  br label %join

second:                                           ; preds = %first, %loop
  br label %join

join:                                             ; preds = %second, %take
  %on = phi ptr [ %step, %take ], [ null, %second ]
  %x = phi i8 [ %item, %take ], [ 0, %second ]
  %to = getelementptr i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !8

out.loopexit:                                     ; preds = %join.plain
  %final.loopexit = phi i64 [ %next.plain, %join.plain ]
  br label %out

out.loopexit1:                                    ; preds = %loop.done1, %loop.done
  %final.loopexit1 = phi i64 [ %next.last, %loop.done ], [ %next.last1, %loop.done1 ]
  br label %out

out.loopexit2:                                    ; preds = %join
  %final.loopexit2 = phi i64 [ %next, %join ]
  br label %out

out:                                              ; preds = %out.loopexit2, %out.loopexit1, %out.loopexit
  %final = phi i64 [ %final.loopexit1, %out.loopexit1 ], [ %final.loopexit, %out.loopexit ], [ %final.loopexit2, %out.loopexit2 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.split.piece", i32 1}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !4, !5, !6}
!4 = !{!"llvm.loop.isvectorized", i32 1}
!5 = !{!"llvm.loop.unroll.disable"}
!6 = !{!"llvm.loop.split.done"}
!7 = distinct !{!7, !4, !5, !6}
!8 = distinct !{!8, !6}
