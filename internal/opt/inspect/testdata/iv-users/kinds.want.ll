target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define i64 @keep_kinds(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds [2 x i64], ptr %a, i64 %i
  %q = getelementptr inbounds i8, ptr %p, i64 8
  store i64 %i, ptr %p
  store i64 0, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  %last = phi i64 [ %next, %loop ]
  ret i64 %last
}
; IV Users for loop %loop with backedge-taken count (-1 + %n):
;   %i = {0,+,1}<%loop> in  store i64 %i, ptr %p  ; basic use 0, offset 0
;   %p = {%a,+,16}<%loop> in  store i64 %i, ptr %p  ; address use 1, offset 0
;   %q = {(8 + %a),+,16}<%loop> in  store i64 0, ptr %q  ; address use 1, offset 8
;   %next = {1,+,1}<%loop> (post-inc with loop %loop) in  %more = icmp ne i64 %next, %n  ; compare use 2, offset 0
;   %next = {1,+,1}<%loop> (post-inc with loop %loop) in  %last = phi i64 [ %next, %loop ]  ; special use 3, offset 0
