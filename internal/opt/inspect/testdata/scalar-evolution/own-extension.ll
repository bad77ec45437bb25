; passes: print<scalar-evolution>
; The counter's next value goes through an extension of the counter.
define void @round_trip(i8 %step) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %wide = zext i8 %i to i32
  %narrow = trunc i32 %wide to i8
  %next = add nuw i8 %step, %narrow
  %more = icmp ult i32 %wide, 100
  br i1 %more, label %loop, label %done
done:
  ret void
}
