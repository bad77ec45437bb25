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
declare i64 @llvm.umin.i64(i64, i64) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.split.done"}
!2 = distinct !{!2, !1, !3, !4}
!3 = !{!"llvm.loop.isvectorized", i32 1}
!4 = !{!"llvm.loop.unroll.disable"}
