define void @round_trip(i8 %step) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %wide = zext i8 %i to i32
  %narrow = trunc i32 %wide to i8
  %next = add nuw i8 %step, %narrow
  %more = icmp ult i32 %wide, 100
  br i1 %more, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}
; Printing analysis 'Scalar Evolution Analysis' for function 'round_trip':
; Classifying expressions for: @round_trip
;   %i = phi i8 [ 0, %entry ], [ %next, %loop ]
;   -->  {0,+,%step}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %wide = zext i8 %i to i32
;   -->  (zext i8 {0,+,%step}<%loop> to i32) U: [0,256) S: [0,256)		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %narrow = trunc i32 %wide to i8
;   -->  {0,+,%step}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
;   %next = add nuw i8 %step, %narrow
;   -->  {%step,+,%step}<%loop> U: full-set S: full-set		Exits: <<Unknown>>		LoopDispositions: { %loop: Computable }
; Determining loop execution counts for: @round_trip
; Loop %loop: Unpredictable backedge-taken count.
;   because the step %step may be zero or have either sign, so the counter may never reach its bound
; Loop %loop: Unpredictable constant max backedge-taken count.
; Loop %loop: Unpredictable symbolic max backedge-taken count.
; Loop %loop: Predicated backedge-taken count is (1 + (99 /u %step))
;  Predicates:
;     Compare predicate: %step sgt 0
