; Both values are used far from the loop, where its two exits have long since met.
define i32 @change_far_from_the_exits(i32 %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  br i1 %c, label %early, label %latch
latch:
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %late
early:
  br label %after0
late:
  br label %after0
after0:
  br label %after1
after1:
  br label %after2
after2:
  br label %after3
after3:
  br label %after4
after4:
  br label %after5
after5:
  br label %after6
after6:
  br label %after7
after7:
  br label %after8
after8:
  br label %after9
after9:
  br label %after10
after10:
  %sum = add i32 %i, %next
  ret i32 %sum
}
