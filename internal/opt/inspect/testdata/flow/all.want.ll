define void @keep(ptr %a, i64 %n) !prof !6 {
entry:
  %t = mul i64 %n, %n
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %rare = icmp eq i64 %i, 1000
  br i1 %rare, label %cold, label %latch, !prof !7

cold:                                             ; preds = %loop
  store i64 %t, ptr %a
  br label %latch

latch:                                            ; preds = %cold, %loop
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"ProfileSummary", !1}
!1 = !{!2}
!2 = !{!"DetailedSummary", !3}
!3 = !{!4, !5}
!4 = !{i32 990000, i64 1000, i32 1}
!5 = !{i32 999999, i64 5, i32 2}
!6 = !{!"function_entry_count", i64 100}
!7 = !{!"branch_weights", i32 1, i32 10000}
; Loop info for function 'keep':
; Loop at depth 1 containing: %loop<header>,%cold,%latch<latch><exiting>
; DominatorTree for function: keep
;   [1] %entry
;     [2] %loop
;       [3] %latch
;         [4] %exit
;       [3] %cold
; PostDominatorTree for function: keep
;   [1] %exit
;     [2] %latch
;       [3] %cold
;       [3] %loop
;         [4] %entry
; Branch probabilities for function 'keep':
;   edge %entry -> %loop probability is 100.00%
;   edge %loop -> %cold probability is 0.01%
;   edge %loop -> %latch probability is 99.99%
;   edge %cold -> %latch probability is 100.00%
;   edge %latch -> %loop probability is 96.88%
;   edge %latch -> %exit probability is 3.12%
; block-frequency-info: keep
;  - %entry: float = 1, count = 100
;  - %loop: float = 32, count = 3200, hot
;  - %cold: float = 0.0032, count = 0, cold
;  - %latch: float = 32, count = 3200, hot
;  - %exit: float = 1, count = 100
