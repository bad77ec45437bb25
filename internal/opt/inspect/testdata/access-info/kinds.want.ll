define void @keep_checked(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_distance(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %x = load i32, ptr %p
  %q = getelementptr inbounds i8, ptr %p, i64 12
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_stride(ptr %a, i64 %s, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %j = mul nsw i64 %i, %s
  %p = getelementptr inbounds i32, ptr %a, i64 %j
  store i32 0, ptr %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_call(ptr %a, i64 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @g()
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

declare void @g()
; Printing analysis 'Loop Access Analysis' for function 'keep_checked':
;   loop:
;     Memory dependences are safe with run-time checks
;     Accesses:
;       0: %x = load i32, ptr %p  ; from %a by 4
;       1: store i32 %x, ptr %q  ; from %b by 4
;     Dependences:
;     Run-time memory checks:
;       [0] against [1]
;     SCEV assumptions:
; Printing analysis 'Loop Access Analysis' for function 'keep_distance':
;   loop:
;     Memory dependences are safe with a maximum safe vector width of 3 trips
;     Accesses:
;       0: %x = load i32, ptr %p  ; from %a by 4
;       1: store i32 %x, ptr %q  ; from (12 + %a) by 4
;     Dependences:
;       0 -> 1: backward, distance 3
;     Run-time memory checks:
;     SCEV assumptions:
; Printing analysis 'Loop Access Analysis' for function 'keep_stride':
;   loop:
;     Memory dependences are safe
;     Accesses:
;       0: store i32 0, ptr %p  ; from %a by 4
;     Dependences:
;     Run-time memory checks:
;     SCEV assumptions:
;       %s eq 1
; Printing analysis 'Loop Access Analysis' for function 'keep_call':
;   loop:
;     Report: the call @g(…) may access memory, or not return
