define void @cycle_through_an_inner_loop(i1 %enter, i1 %stay) {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  br i1 %enter, label %before, label %again

before:                                           ; preds = %again, %outer
  br label %after

after:                                            ; preds = %before
  br label %again

again:                                            ; preds = %after, %outer
  br i1 %stay, label %before, label %latch

latch:                                            ; preds = %again
  %i.next = add i8 %i, 1
  %round = icmp ult i8 %i.next, 5
  br i1 %round, label %outer, label %done

done:                                             ; preds = %latch
  ret void
}

define void @cycle_closed_by_an_inner_loop(i1 %enter, i1 %stay) {
entry:
  br label %outer

outer:                                            ; preds = %latch, %entry
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  br i1 %enter, label %again, label %before

again.loopexit:                                   ; preds = %before
  br label %again

again:                                            ; preds = %again.loopexit, %outer
  br i1 %stay, label %before, label %latch

before:                                           ; preds = %again, %outer
  br label %again.loopexit

latch:                                            ; preds = %again
  %i.next = add i8 %i, 1
  %round = icmp ult i8 %i.next, 5
  br i1 %round, label %outer, label %done

done:                                             ; preds = %latch
  ret void
}
