; Function Attrs: nounwind memory(none)
declare void @spin() #0

define void @change_exit_stores_through_the_address_that_ran(ptr %p, i1 %c, i32 %n) {
entry:
  %far = getelementptr inbounds i8, ptr %p, i64 1000
  %back = getelementptr inbounds i8, ptr %far, i64 -1000
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  call void @spin()
  br i1 %c, label %then, label %latch

then:                                             ; preds = %loop
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add i32 %i, 1
  %m = icmp ult i32 %next, %n
  br i1 %m, label %loop, label %exit

exit:                                             ; preds = %latch
  store i32 %i, ptr %p, align 1
  ret void
}

define i32 @keep_address_that_left_its_object(i1 %c, i32 %n) {
entry:
  %p = alloca i32
  store i32 1, ptr %p
  %far = getelementptr inbounds i8, ptr %p, i64 1000
  %back = getelementptr inbounds i8, ptr %far, i64 -1000
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch

then:                                             ; preds = %loop
  store i32 %i, ptr %back
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add i32 %i, 1
  %m = icmp ult i32 %next, %n
  br i1 %m, label %loop, label %exit

exit:                                             ; preds = %latch
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @keep_address_that_wrapped(i1 %c, i32 %n) {
entry:
  %p = alloca i32
  store i32 1, ptr %p
  %round = getelementptr inbounds i32, ptr %p, i64 4611686018427387904
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %c, label %then, label %latch

then:                                             ; preds = %loop
  store i32 %i, ptr %round
  br label %latch

latch:                                            ; preds = %then, %loop
  %next = add i32 %i, 1
  %m = icmp ult i32 %next, %n
  br i1 %m, label %loop, label %exit

exit:                                             ; preds = %latch
  %r = load i32, ptr %p
  ret i32 %r
}

attributes #0 = { nounwind memory(none) }
