define i1 @change_flag_never_set(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %i.next, %latch ]
  %flag = phi i1 [ false, %entry ], [ %next, %latch ]
  br i1 %flag, label %set, label %latch
set:
  br label %latch
latch:
  %next = phi i1 [ true, %set ], [ %flag, %loop ]
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i.next, %n
  br i1 %more, label %loop, label %done
done:
  ret i1 %next
}

define i1 @keep_undef_outside_a_range(i1 %c, i1 %d) {
  %few = select i1 %c, i8 1, i8 2
  %any = select i1 %d, i8 %few, i8 undef
  %small = icmp ult i8 %any, 3
  ret i1 %small
}
