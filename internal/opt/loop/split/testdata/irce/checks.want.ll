target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

define i64 @change_bounds_check(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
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

define i64 @change_bounds_that_may_be_poison(ptr %a, ptr %b, i64 noundef %n, i64 %k, i64 %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = freeze i64 %k
  %3 = freeze i64 %len
  %4 = icmp ult i64 %2, %3
  %5 = sub i64 %3, %2
  %6 = add i64 %5, -1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %6, i64 %0)
  br i1 %4, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %7 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %skip.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %skip.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %skip.piece ]
  %c.piece = load i8, ptr %b
  %wanted.piece = icmp ne i8 %c.piece, 0
  br i1 %wanted.piece, label %check.piece, label %skip.piece

check.piece:                                      ; preds = %loop.piece
  %at.piece = add i64 %i.piece, %k
  %to.piece = getelementptr i8, ptr %a, i64 %at.piece
  store i8 1, ptr %to.piece
  br label %skip.piece

skip.piece:                                       ; preds = %check.piece, %loop.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %8 = icmp ne i64 %t.next, %7
  br i1 %8, label %loop.piece, label %loop.done, !llvm.loop !6

loop.done:                                        ; preds = %skip.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %skip
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %skip ]
  %c = load i8, ptr %b
  %wanted = icmp ne i8 %c, 0
  br i1 %wanted, label %check, label %skip

check:                                            ; preds = %loop
  %at = add i64 %i, %k
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %check
  %to = getelementptr i8, ptr %a, i64 %at
  store i8 1, ptr %to
  br label %skip

skip:                                             ; preds = %body, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !7

fail:                                             ; preds = %check
  %failed = phi i64 [ %i, %check ]
  call void @fail(i64 %failed)
  ret i64 -1

out.loopexit:                                     ; preds = %skip
  %final.loopexit = phi i64 [ %next, %skip ]
  br label %out

out:                                              ; preds = %out.loopexit, %loop.done
  %final = phi i64 [ %next.last, %loop.done ], [ %final.loopexit, %out.loopexit ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @change_falling_by_three(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = udiv i64 %0, 3
  %2 = icmp uge i64 %1, 3
  br i1 %2, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %3 = add i64 %n, %k
  %4 = icmp ult i64 %3, %len
  %5 = add i64 %n, -3
  %6 = icmp sgt i64 %5, 0
  %7 = and i1 %4, %6
  %8 = udiv i64 %3, 3
  %9 = add i64 %n, -4
  %10 = udiv i64 %9, 3
  %11 = add i64 %10, 1
  %12 = call i64 @llvm.umin.i64(i64 %8, i64 %11)
  br i1 %7, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %13 = add i64 %12, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ %n, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %at.piece = add i64 %i.piece, %k
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nsw i64 %i.piece, -3
  %t.next = add i64 %t, 1
  %14 = icmp ne i64 %t.next, %13
  br i1 %14, label %loop.piece, label %loop.done, !llvm.loop !8

loop.done:                                        ; preds = %loop.piece
  %15 = mul i64 %12, 3
  %i.piece.lcssa = sub i64 %n, %15
  %next.last = add nsw i64 %i.piece.lcssa, -3
  %more.last = icmp sgt i64 %next.last, 0
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ %n, %loop.try ], [ %next.last, %loop.done ], [ %n, %before ]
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
  %next = add nsw i64 %i, -3
  %more = icmp sgt i64 %next, 0
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !9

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

define i64 @change_narrow_counter(ptr %a, ptr %b, i64 noundef %n, i32 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = sext i32 %k to i64
  %3 = icmp ult i64 %2, %len
  %4 = sub i32 2147483647, %k
  %5 = zext i32 %4 to i64
  %6 = sub i64 %len, %2
  %7 = add i64 %6, -1
  %8 = call i64 @llvm.umin.i64(i64 %5, i64 %7)
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %8, i64 %0)
  br i1 %3, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %9 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %10 = add i64 %2, %t
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %10
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %11 = icmp ne i64 %t.next, %9
  br i1 %11, label %loop.piece, label %loop.done, !llvm.loop !10

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %low = trunc i64 %i to i32
  %sum = add i32 %low, %k
  %at = sext i32 %sum to i64
  %ok = icmp ult i64 %at, %len
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !11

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

define i64 @change_pointer(ptr %a, ptr %b, i64 noundef %n, i64 noundef %len) {
entry:
  %end = getelementptr i8, ptr %a, i64 %len
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = freeze ptr %a
  %3 = ptrtoint ptr %2 to i64
  %4 = add i64 %3, %len
  %5 = icmp ult i64 %3, %4
  %6 = add i64 %len, -1
  %7 = lshr i64 %6, 1
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %7, i64 %0)
  br i1 %5, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %8 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %p.piece = getelementptr i16, ptr %a, i64 %i.piece
  store i16 0, ptr %p.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %9 = icmp ne i64 %t.next, %8
  br i1 %9, label %loop.piece, label %loop.done, !llvm.loop !12

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %p = getelementptr i16, ptr %a, i64 %i
  %ok = icmp ult ptr %p, %end
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
  store i16 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !13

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

define i64 @change_unknown_stride(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 31
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = icmp ugt i64 %len, 0
  %3 = add i64 %len, -1
  %4 = call i64 @llvm.umax.i64(i64 %k, i64 1)
  %5 = udiv i64 %3, %4
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %5, i64 %0)
  br i1 %2, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %6 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %at.piece = mul i64 %i.piece, %k
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %7 = icmp ne i64 %t.next, %6
  br i1 %7, label %loop.piece, label %loop.done, !llvm.loop !14

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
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
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !15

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

define i64 @change_signed_sum(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = call i64 @llvm.smax.i64(i64 %k, i64 0)
  %3 = sub i64 9223372036854775807, %2
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 true, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %5 = add i64 %k, %t
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %5
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %6 = icmp ne i64 %t.next, %4
  br i1 %6, label %loop.piece, label %loop.done, !llvm.loop !16

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %pair = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %i, i64 %k)
  %bad = extractvalue { i64, i1 } %pair, 1
  br i1 %bad, label %fail, label %body

body:                                             ; preds = %loop
  %at = extractvalue { i64, i1 } %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !17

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

define i64 @change_difference(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = call i64 @llvm.smin.i64(i64 %k, i64 -1)
  %3 = add i64 %2, -9223372036854775808
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 true, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %5 = mul i64 %t, -1
  %6 = add i64 %k, %5
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %6
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %7 = icmp ne i64 %t.next, %4
  br i1 %7, label %loop.piece, label %loop.done, !llvm.loop !18

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %pair = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %k, i64 %i)
  %bad = extractvalue { i64, i1 } %pair, 1
  br i1 %bad, label %fail, label %body

body:                                             ; preds = %loop
  %at = extractvalue { i64, i1 } %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !19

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

define i64 @change_product(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  %0 = add i64 %n, -1
  %1 = icmp uge i64 %0, 3
  br i1 %1, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %2 = call i64 @llvm.umax.i64(i64 %k, i64 1)
  %3 = udiv i64 -1, %2
  %i.piece.lcssa = call i64 @llvm.umin.i64(i64 %3, i64 %0)
  br i1 true, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %4 = add i64 %i.piece.lcssa, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece ]
  %5 = mul i64 %t, %k
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %5
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %t.next = add i64 %t, 1
  %6 = icmp ne i64 %t.next, %4
  br i1 %6, label %loop.piece, label %loop.done, !llvm.loop !20

loop.done:                                        ; preds = %loop.piece
  %next.last = add nuw nsw i64 %i.piece.lcssa, 1
  %more.last = icmp ne i64 %next.last, %n
  br i1 %more.last, label %before.rest, label %out

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.last, %loop.done ], [ 0, %before ]
  br label %loop

loop:                                             ; preds = %before.rest, %body
  %i = phi i64 [ %i.resume, %before.rest ], [ %next, %body ]
  %pair = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %i, i64 %k)
  %bad = extractvalue { i64, i1 } %pair, 1
  br i1 %bad, label %fail, label %body

body:                                             ; preds = %loop
  %at = extractvalue { i64, i1 } %pair, 0
  %from = getelementptr inbounds i8, ptr %a, i64 %at
  %x = load i8, ptr %from
  %to = getelementptr inbounds i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out.loopexit, !llvm.loop !21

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

define i64 @change_uncounted(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br i1 true, label %loop.try, label %before.rest

loop.try:                                         ; preds = %before
  %0 = icmp ult i64 %k, %len
  %next.piece.lcssa = sub i64 %len, %k
  %1 = add i64 %next.piece.lcssa, -1
  br i1 %0, label %before.rest.piece, label %before.rest

before.rest.piece:                                ; preds = %loop.try
  %2 = add i64 %1, 1
  br label %loop.piece

loop.piece:                                       ; preds = %loop.piece.edge, %before.rest.piece
  %t = phi i64 [ 0, %before.rest.piece ], [ %t.next, %loop.piece.edge ]
  %i.piece = phi i64 [ 0, %before.rest.piece ], [ %next.piece, %loop.piece.edge ]
  %at.piece = add i64 %i.piece, %k
  %from.piece = getelementptr inbounds i8, ptr %a, i64 %at.piece
  %x.piece = load i8, ptr %from.piece
  %to.piece = getelementptr inbounds i8, ptr %b, i64 %i.piece
  store i8 %x.piece, ptr %to.piece
  %next.piece = add nuw nsw i64 %i.piece, 1
  %more.piece = icmp ne i8 %x.piece, 0
  br i1 %more.piece, label %loop.piece.edge, label %out.loopexit

loop.piece.edge:                                  ; preds = %loop.piece
  %t.next = add i64 %t, 1
  %3 = icmp ne i64 %t.next, %2
  br i1 %3, label %loop.piece, label %loop.done, !llvm.loop !22

loop.done:                                        ; preds = %loop.piece.edge
  br label %before.rest

before.rest:                                      ; preds = %loop.done, %loop.try, %before
  %i.resume = phi i64 [ 0, %loop.try ], [ %next.piece.lcssa, %loop.done ], [ 0, %before ]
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
  %more = icmp ne i8 %x, 0
  br i1 %more, label %loop, label %out.loopexit1, !llvm.loop !23

fail:                                             ; preds = %loop
  %failed = phi i64 [ %i, %loop ]
  call void @fail(i64 %failed)
  ret i64 -1

out.loopexit:                                     ; preds = %loop.piece
  %final.loopexit = phi i64 [ %next.piece, %loop.piece ]
  br label %out

out.loopexit1:                                    ; preds = %body
  %final.loopexit1 = phi i64 [ %next, %body ]
  br label %out

out:                                              ; preds = %out.loopexit1, %out.loopexit
  %final = phi i64 [ %final.loopexit, %out.loopexit ], [ %final.loopexit1, %out.loopexit1 ]
  br label %exit

exit:                                             ; preds = %out, %entry
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}

define i64 @keep_loaded_index(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k, i64 noundef %len) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %p = getelementptr i64, ptr %a, i64 %i
  %at = load i64, ptr %p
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

define i64 @keep_digits(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %rest = phi i64 [ %k, %before ], [ %tenth, %body ]
  %tenth = udiv i64 %rest, 10
  %ok = icmp uge i64 %rest, 10
  br i1 %ok, label %body, label %fail

body:                                             ; preds = %loop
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

define i64 @keep_square(ptr %a, ptr %b, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %body, %before
  %i = phi i64 [ 0, %before ], [ %next, %body ]
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %i, i64 %i)
  %bad = extractvalue { i64, i1 } %pair, 1
  br i1 %bad, label %fail, label %body

body:                                             ; preds = %loop
  %at = extractvalue { i64, i1 } %pair, 0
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

define i64 @keep_clamp(ptr %a, ptr %b, i64 noundef %n) {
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #0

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
!8 = distinct !{!8, !1}
!9 = distinct !{!9, !3, !4, !5}
!10 = distinct !{!10, !1}
!11 = distinct !{!11, !3, !4, !5}
!12 = distinct !{!12, !1}
!13 = distinct !{!13, !3, !4, !5}
!14 = distinct !{!14, !1}
!15 = distinct !{!15, !3, !4, !5}
!16 = distinct !{!16, !1}
!17 = distinct !{!17, !3, !4, !5}
!18 = distinct !{!18, !1}
!19 = distinct !{!19, !3, !4, !5}
!20 = distinct !{!20, !1}
!21 = distinct !{!21, !3, !4, !5}
!22 = distinct !{!22, !1}
!23 = distinct !{!23, !3, !4, !5}
