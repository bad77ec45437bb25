declare void @grow(ptr)

; Function Attrs: memory(inaccessiblemem: readwrite)
declare i1 @stop() #0

define void @keep_earlier_load_with_range(ptr noalias %cap) {
entry:
  %promised = load i8, ptr %cap, !range !0
  br label %loop

loop:                                             ; preds = %append, %entry
  %len = phi i8 [ 0, %entry ], [ %longer, %append ]
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %loop
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %loop
  %longer = add i8 %len, 1
  %more = icmp ult i8 %longer, 10
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  ret void
}

define void @change_earlier_load_with_certain_range(ptr noalias %cap) {
entry:
  %promised = load i8, ptr %cap, !range !0, !noundef !1
  br label %loop

loop:                                             ; preds = %append, %entry
  %len = phi i8 [ 0, %entry ], [ %longer, %append ]
  br label %append

append:                                           ; preds = %loop
  %longer = add i8 %len, 1
  %more = icmp ult i8 %longer, 10
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  ret void
}

define void @keep_capacity_from_an_earlier_run(ptr noalias %cap, i1 %c, i1 %again) {
entry:
  store i8 100, ptr %cap
  br i1 %c, label %before, label %after

before:                                           ; preds = %after, %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %len = phi i8 [ 0, %before ], [ %longer, %latch ]
  %room = load i8, ptr %cap
  %full = icmp ugt i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %loop
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %loop
  %longer = add i8 %len, 1
  %early = call i1 @stop()
  br i1 %early, label %exit, label %latch

latch:                                            ; preds = %append
  %more = icmp ult i8 %longer, 10
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch, %append
  %last = phi i8 [ %len, %append ], [ %len, %latch ]
  br label %after

after:                                            ; preds = %exit, %entry
  %left = phi i8 [ 100, %entry ], [ %last, %exit ]
  store i8 %left, ptr %cap
  br i1 %again, label %before, label %done

done:                                             ; preds = %after
  ret void
}

attributes #0 = { memory(inaccessiblemem: readwrite) }

!0 = !{i8 100, i8 120}
!1 = !{}
