define i32 @change_far_from_the_exits(i32 %n, i1 %c) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  br i1 %c, label %early, label %latch

latch:                                            ; preds = %loop
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %late

early:                                            ; preds = %loop
  %next.lcssa = phi i32 [ %next, %loop ]
  %i.lcssa = phi i32 [ %i, %loop ]
  br label %after0

late:                                             ; preds = %latch
  %next.lcssa1 = phi i32 [ %next, %latch ]
  %i.lcssa1 = phi i32 [ %i, %latch ]
  br label %after0

after0:                                           ; preds = %late, %early
  %next1 = phi i32 [ %next.lcssa, %early ], [ %next.lcssa1, %late ]
  %i1 = phi i32 [ %i.lcssa, %early ], [ %i.lcssa1, %late ]
  br label %after1

after1:                                           ; preds = %after0
  br label %after2

after2:                                           ; preds = %after1
  br label %after3

after3:                                           ; preds = %after2
  br label %after4

after4:                                           ; preds = %after3
  br label %after5

after5:                                           ; preds = %after4
  br label %after6

after6:                                           ; preds = %after5
  br label %after7

after7:                                           ; preds = %after6
  br label %after8

after8:                                           ; preds = %after7
  br label %after9

after9:                                           ; preds = %after8
  br label %after10

after10:                                          ; preds = %after9
  %sum = add i32 %i1, %next1
  ret i32 %sum
}
