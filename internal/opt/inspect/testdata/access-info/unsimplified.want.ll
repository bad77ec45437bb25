define void @no_preheader(ptr %p, i1 %enter) {
entry:
  br i1 %enter, label %loop, label %done

loop:                                             ; preds = %loop, %entry
  %more = load i1, ptr %p
  br i1 %more, label %loop, label %done

done:                                             ; preds = %loop, %entry
  ret void
}
; Printing analysis 'Loop Access Analysis' for function 'no_preheader':
;   loop:
;     Report: it is not in simplified form; run loop-simplify first
