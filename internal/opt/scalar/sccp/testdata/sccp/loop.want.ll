define i1 @change_flag_never_set(i8 %n) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  br label %latch

latch:                                            ; preds = %loop
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i.next, %n
  br i1 %more, label %loop, label %done

done:                                             ; preds = %latch
  ret i1 false
}

define i1 @keep_undef_outside_a_range(i1 %c, i1 %d) {
  %few = select i1 %c, i8 1, i8 2
  %any = select i1 %d, i8 %few, i8 undef
  %small = icmp ult i8 %any, 3
  ret i1 %small
}
