target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

define i64 @change_small(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = icmp ult i64 %k, %len
  %3 = sub i64 %len, %k
  %4 = add i64 %3, -1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %4, i64 %0)
  br i1 %2, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %5 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %at.piece = add i64 %i.piece, %k
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %6 = icmp ne i64 %t.next, %5
  br i1 %6, label %loop.piece, label %loop.done, !llvm.loop !0

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !2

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

define i64 @keep_call(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  call void @fail(i64 %i)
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

define i64 @keep_unknown_stride(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %at = mul i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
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

define i64 @change_remainder(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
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
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %i.resume, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %14 = add i64 %9, %t
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %14
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %15 = icmp ne i64 %t.next, %13
  br i1 %15, label %loop.piece, label %loop.done, !llvm.loop !6

loop.done:                                        ; preds = %loop.piece
  %16 = urem i64 %trip, %k
  %17 = sub i64 %4, %16
  %18 = call i64 @llvm.umin.i64(i64 %11, i64 %17)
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
  %at.plain = urem i64 %i.plain, %k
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
  br i1 %20, label %loop.plain, label %loop.done1, !llvm.loop !7

loop.done1:                                       ; preds = %loop.plain.edge
  %next.plain.lcssa = phi i64 [ %next.plain, %loop.plain.edge ]
  %21 = add i64 %pause, %pause
  %22 = add i64 %trip, %pause
  br label %loop.again

loop.again:                                       ; preds = %loop.done1, %loop.done
  %i.resume1 = phi i64 [ %next.last, %loop.done ], [ %next.plain.lcssa, %loop.done1 ]
  %pause1 = phi i64 [ 1, %loop.done ], [ %21, %loop.done1 ]
  %trip1 = phi i64 [ %19, %loop.done ], [ %22, %loop.done1 ]
  br label %loop.try, !llvm.loop !8

before.rest:                                      ; preds = %before
  br label %loop

loop:                                             ; preds = %before.rest, %loop
  %i = phi i64 [ 0, %before.rest ], [ %next, %loop ]
  %at = urem i64 %i, %k
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit2, !llvm.loop !9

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

define i64 @keep_rounds(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %loop, %before
  %i = phi i64 [ 0, %before ], [ %next, %loop ]
  %at = call i64 @llvm.usub.sat.i64(i64 %i, i64 1)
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

define i64 @keep_large(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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
  %h0 = add i64 %i, %k
  %h1 = xor i64 %h0, %len
  %h2 = mul i64 %h1, %len
  %h3 = xor i64 %h2, %len
  %h4 = mul i64 %h3, %len
  %h5 = xor i64 %h4, %len
  %h6 = mul i64 %h5, %len
  %h7 = xor i64 %h6, %len
  %h8 = mul i64 %h7, %len
  %h9 = xor i64 %h8, %len
  %h10 = mul i64 %h9, %len
  %h11 = xor i64 %h10, %len
  %h12 = mul i64 %h11, %len
  %h13 = xor i64 %h12, %len
  %h14 = mul i64 %h13, %len
  %h15 = xor i64 %h14, %len
  %h16 = mul i64 %h15, %len
  %h17 = xor i64 %h16, %len
  %h18 = mul i64 %h17, %len
  %h19 = xor i64 %h18, %len
  %h20 = mul i64 %h19, %len
  %h21 = xor i64 %h20, %len
  %h22 = mul i64 %h21, %len
  %h23 = xor i64 %h22, %len
  %h24 = mul i64 %h23, %len
  %h25 = xor i64 %h24, %len
  %h26 = mul i64 %h25, %len
  %h27 = xor i64 %h26, %len
  %h28 = mul i64 %h27, %len
  %h29 = xor i64 %h28, %len
  %h30 = mul i64 %h29, %len
  %h31 = xor i64 %h30, %len
  %h32 = mul i64 %h31, %len
  %h33 = xor i64 %h32, %len
  %h34 = mul i64 %h33, %len
  %h35 = xor i64 %h34, %len
  %h36 = mul i64 %h35, %len
  %h37 = xor i64 %h36, %len
  %h38 = mul i64 %h37, %len
  %h39 = xor i64 %h38, %len
  %h40 = mul i64 %h39, %len
  %h41 = xor i64 %h40, %len
  %h42 = mul i64 %h41, %len
  %h43 = xor i64 %h42, %len
  %h44 = mul i64 %h43, %len
  store i64 %h44, ptr %b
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
declare i64 @llvm.usub.sat.i64(i64, i64) #0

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
!6 = distinct !{!6, !1}
!7 = distinct !{!7, !3, !4, !5}
!8 = distinct !{!8, !3, !4, !5}
!9 = distinct !{!9, !5}
