define i32 @keep_branch(i8 %byte) {
entry:
  %x = zext i8 %byte to i32
  %small = icmp ult i32 %x, 10
  br i1 %small, label %digit, label %other

digit:                                            ; preds = %entry
  %next = add i32 %x, 1
  ret i32 %next

other:                                            ; preds = %entry
  ret i32 0
}
; Ranges in function: keep_branch
; %entry:
;   %x is in [0,256)
;   %x is in [0,10) on the edge to %digit
;   %x is in [10,256) on the edge to %other
; %digit:
;   %next is in [1,11)
; %other:
