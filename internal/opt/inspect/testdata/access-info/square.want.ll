target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

define void @column(ptr %a, i64 %n, i64 %m) {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %j = phi i64 [ 0, %entry ], [ %j.next, %latch ]
  br label %loop

loop:                                             ; preds = %loop, %outer
  %i = phi i64 [ 0, %outer ], [ %next, %loop ]
  %at = mul nsw i64 %i, %n
  %p = getelementptr inbounds i32, ptr %a, i64 %at
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %m
  br i1 %more, label %loop, label %latch

latch:                                            ; preds = %loop
  %j.next = add nuw nsw i64 %j, 1
  %again = icmp ne i64 %j.next, %n
  br i1 %again, label %outer, label %exit

exit:                                             ; preds = %latch
  ret void
}
; Printing analysis 'Loop Access Analysis' for function 'column':
;   loop:
;     Memory dependences are safe
;     Accesses:
;       0: store i32 1, ptr %p  ; from %a by (4 * %n)
;     Dependences:
;     Run-time memory checks:
;     SCEV assumptions:
;   outer:
;     Report: it holds another loop
