declare void @grow(ptr)

define void @change_at_most_one_a_trip(ptr noalias %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %n, ptr %cap
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  br label %append

append:                                           ; preds = %push
  store i8 0, ptr %other
  %longer = add i8 %len, 1
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_one_too_few(ptr noalias %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %less, ptr %cap
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %push
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %push
  store i8 0, ptr %other
  %longer = add i8 %len, 1
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_two_a_trip(ptr noalias %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %n, ptr %cap
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %push
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %push
  store i8 0, ptr %other
  %longer = add i8 %len, 2
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_capacity_that_a_store_may_change(ptr %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %n, ptr %cap
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %push
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %push
  store i8 0, ptr %other
  %longer = add i8 %len, 1
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_capacity_that_shrinks(ptr noalias %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %n, ptr %cap
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %push
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %push
  store i8 0, ptr %other
  store i8 %less, ptr %cap
  %longer = add i8 %len, 1
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_capacity_changed_before(ptr noalias %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %n, ptr %cap
  call void @grow(ptr %cap)
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  %room = load i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %push
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %push
  store i8 0, ptr %other
  %longer = add i8 %len, 1
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_volatile_capacity(ptr noalias %cap, ptr %other, i8 %n, i8 %key) {
entry:
  %less = add i8 %n, -1
  store i8 %n, ptr %cap
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %latch, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %latch ]
  %len = phi i8 [ 0, %before ], [ %len.next, %latch ]
  %square = mul i8 %i, %i
  %takes = icmp ule i8 %square, %key
  br i1 %takes, label %push, label %latch

push:                                             ; preds = %loop
  %room = load volatile i8, ptr %cap
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %push
  call void @grow(ptr %cap)
  br label %append

append:                                           ; preds = %grow, %push
  store i8 0, ptr %other
  %longer = add i8 %len, 1
  br label %latch

latch:                                            ; preds = %append, %loop
  %len.next = phi i8 [ %len, %loop ], [ %longer, %append ]
  %i.next = add i8 %i, 1
  %more = icmp ne i8 %i.next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @change_buffer_that_stays_apart(ptr noalias %data, i8 %n) {
entry:
  %vector = alloca { i8, ptr }
  %field = getelementptr i8, ptr %vector, i64 8
  store i8 %n, ptr %vector
  store ptr %data, ptr %field
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %append, %before
  %len = phi i8 [ 0, %before ], [ %longer, %append ]
  br label %append

append:                                           ; preds = %loop
  %buffer = load ptr, ptr %field
  store i8 0, ptr %buffer
  %longer = add i8 %len, 1
  %more = icmp ne i8 %longer, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_buffer_in_the_vector(ptr noalias %data, i8 %n) {
entry:
  %vector = alloca { i8, ptr }
  %field = getelementptr i8, ptr %vector, i64 8
  store i8 %n, ptr %vector
  store ptr %vector, ptr %field
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %append, %before
  %len = phi i8 [ 0, %before ], [ %longer, %append ]
  %room = load i8, ptr %vector
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %loop
  call void @grow(ptr %vector)
  br label %append

append:                                           ; preds = %grow, %loop
  %buffer = load ptr, ptr %field
  store i8 0, ptr %buffer
  %longer = add i8 %len, 1
  %more = icmp ne i8 %longer, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  ret void

none:                                             ; preds = %entry
  ret void
}

define void @keep_buffer_that_moves(ptr noalias %data, i8 %n) {
entry:
  %vector = alloca { i8, ptr }
  %field = getelementptr i8, ptr %vector, i64 8
  store i8 %n, ptr %vector
  store ptr %data, ptr %field
  %some = icmp ne i8 %n, 0
  br i1 %some, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %append, %before
  %len = phi i8 [ 0, %before ], [ %longer, %append ]
  %room = load i8, ptr %vector
  %full = icmp uge i8 %len, %room
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %loop
  call void @grow(ptr %vector)
  br label %append

append:                                           ; preds = %grow, %loop
  %buffer = load ptr, ptr %field
  store i8 0, ptr %buffer
  store ptr %vector, ptr %field
  %longer = add i8 %len, 1
  %more = icmp ne i8 %longer, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  ret void

none:                                             ; preds = %entry
  ret void
}

define i8 @change_spare_room(i8 %used, i8 %reserved, i8 %n) {
entry:
  %spare = sub i8 %reserved, %used
  %fits = icmp ult i8 %n, %spare
  br i1 %fits, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %append, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %append ]
  %len = phi i8 [ %used, %before ], [ %longer, %append ]
  %cap = phi i8 [ %reserved, %before ], [ %cap.next, %append ]
  br label %append

append:                                           ; preds = %loop
  %cap.next = phi i8 [ %cap, %loop ]
  %longer = add i8 %len, 1
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  %last = phi i8 [ %cap.next, %append ]
  ret i8 %last

none:                                             ; preds = %entry
  ret i8 0
}

define i8 @keep_spare_room_one_short(i8 %used, i8 %reserved, i8 %n) {
entry:
  %spare = sub i8 %reserved, %used
  %fits = icmp ule i8 %n, %spare
  br i1 %fits, label %before, label %none

before:                                           ; preds = %entry
  br label %loop

loop:                                             ; preds = %append, %before
  %i = phi i8 [ 0, %before ], [ %i.next, %append ]
  %len = phi i8 [ %used, %before ], [ %longer, %append ]
  %cap = phi i8 [ %reserved, %before ], [ %cap.next, %append ]
  %full = icmp eq i8 %len, %cap
  br i1 %full, label %grow, label %append

grow:                                             ; preds = %loop
  %double = shl i8 %cap, 1
  call void @grow(ptr null)
  br label %append

append:                                           ; preds = %grow, %loop
  %cap.next = phi i8 [ %cap, %loop ], [ %double, %grow ]
  %longer = add i8 %len, 1
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %append
  %last = phi i8 [ %cap.next, %append ]
  ret i8 %last

none:                                             ; preds = %entry
  ret i8 0
}
