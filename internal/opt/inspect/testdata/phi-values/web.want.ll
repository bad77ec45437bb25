define i32 @keep_web(i1 %c, i32 %a, i32 %b) {
entry:
  br i1 %c, label %first, label %second

first:                                            ; preds = %second, %entry
  %x = phi i32 [ %a, %entry ], [ %y, %second ]
  br i1 %c, label %exit, label %second

second:                                           ; preds = %first, %entry
  %y = phi i32 [ %b, %entry ], [ %x, %first ]
  br i1 %c, label %first, label %exit

exit:                                             ; preds = %second, %first
  ret i32 0
}
; PHI Values for function: keep_web
; PHI %x has values:
;   %a
;   %b
; PHI %y has values:
;   %b
;   %a
