declare void @grow(ptr)
declare i1 @stop() memory(inaccessiblemem: readwrite)

; If the range is false, only the first load is poison.
define void @keep_earlier_load_with_range(ptr noalias %cap) {
entry:
  %promised = load i8, ptr %cap, !range !0
  br label %loop
loop:
  %len = phi i8 [ 0, %entry ], [ %longer, %append ]
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append
grow:
  call void @grow(ptr %cap)
  br label %append
append:
  %longer = add i8 %len, 1
  %more = icmp ult i8 %longer, 10
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_earlier_load_with_certain_range(ptr noalias %cap) {
entry:
  %promised = load i8, ptr %cap, !range !0, !noundef !{}
  br label %loop
loop:
  %len = phi i8 [ 0, %entry ], [ %longer, %append ]
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append
grow:
  call void @grow(ptr %cap)
  br label %append
append:
  %longer = add i8 %len, 1
  %more = icmp ult i8 %longer, 10
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; The cycle round the loop is irreducible. A short run leaves too little room for a long one.
define void @keep_capacity_from_an_earlier_run(ptr noalias %cap, i1 %c, i1 %again) {
entry:
  store i8 100, ptr %cap
  br i1 %c, label %before, label %after
before:
  br label %loop
loop:
  %len = phi i8 [ 0, %before ], [ %longer, %latch ]
  %room = load i8, ptr %cap
  %full = icmp ugt i8 %len, %room
  br i1 %full, label %grow, label %append
grow:
  call void @grow(ptr %cap)
  br label %append
append:
  %longer = add i8 %len, 1
  %early = call i1 @stop()
  br i1 %early, label %exit, label %latch
latch:
  %more = icmp ult i8 %longer, 10
  br i1 %more, label %loop, label %exit
exit:
  %last = phi i8 [ %len, %append ], [ %len, %latch ]
  br label %after
after:
  %left = phi i8 [ 100, %entry ], [ %last, %exit ]
  store i8 %left, ptr %cap
  br i1 %again, label %before, label %done
done:
  ret void
}

!0 = !{i8 100, i8 120}
