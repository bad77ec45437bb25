; The power could be had in logarithmic time, but the loop has two exit blocks, so it gets no shortcut.
define i8 @two_exits(i8 %n, i8 %k) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i8 [ 1, %entry ], [ %next, %latch ]
  %x = phi i8 [ 3, %entry ], [ %times, %latch ]
  %times = mul i8 %x, %k
  br i1 false, label %early, label %latch
latch:
  %next = add nuw nsw i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
early:
  %first = phi i8 [ %times, %loop ]
  ret i8 %first
exit:
  %last = phi i8 [ %times, %latch ]
  ret i8 %last
}
