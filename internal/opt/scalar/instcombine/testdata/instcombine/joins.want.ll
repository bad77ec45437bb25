target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare void @effect(i32)

declare i1 @ask()

define i32 @change_select_decided_by_the_edge(i32 %x, i32 %y, i1 %other) {
entry:
  %c = icmp slt i32 %x, %y
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  call void @effect(i32 1)
  br label %join

else:                                             ; preds = %entry
  call void @effect(i32 2)
  br label %join

join:                                             ; preds = %else, %then
  %r = phi i32 [ %x, %then ], [ 7, %else ]
  ret i32 %r
}

define i32 @keep_select_on_another_condition(i32 %x, i32 %y, i1 %other) {
entry:
  %c = icmp slt i32 %x, %y
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  call void @effect(i32 1)
  br label %join

else:                                             ; preds = %entry
  call void @effect(i32 2)
  br label %join

join:                                             ; preds = %else, %then
  %v = phi i32 [ %x, %then ], [ %y, %else ]
  %r = select i1 %other, i32 %v, i32 7
  ret i32 %r
}

define i32 @keep_select_after_crossing_paths(i32 %x, i32 %y, i1 %other) {
entry:
  %c = icmp slt i32 %x, %y
  br i1 %c, label %then, label %else

then:                                             ; preds = %else, %entry
  call void @effect(i32 1)
  br label %join

else:                                             ; preds = %entry
  call void @effect(i32 2)
  br i1 %other, label %then, label %join

join:                                             ; preds = %else, %then
  %v = phi i32 [ %x, %then ], [ %y, %else ]
  %r = select i1 %c, i32 %v, i32 7
  ret i32 %r
}

define i32 @change_twin_webs(i32 %x, i32 %y) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %b = phi i32 [ %x, %entry ], [ %b.next, %latch ]
  call void @effect(i32 %b)
  %grow = call i1 @ask()
  br i1 %grow, label %slow, label %latch

slow:                                             ; preds = %loop
  call void @effect(i32 %b)
  br label %latch

latch:                                            ; preds = %slow, %loop
  %b.next = phi i32 [ %b, %loop ], [ %y, %slow ]
  %more = call i1 @ask()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret i32 %b.next
}

define i32 @keep_webs_that_differ(i32 %x, i32 %y) {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %a = phi i32 [ %x, %entry ], [ %a.next, %latch ]
  %b = phi i32 [ %x, %entry ], [ %b.next, %latch ]
  call void @effect(i32 %a)
  %grow = call i1 @ask()
  br i1 %grow, label %slow, label %latch

slow:                                             ; preds = %loop
  call void @effect(i32 %b)
  br label %latch

latch:                                            ; preds = %slow, %loop
  %a.next = phi i32 [ %a, %loop ], [ %y, %slow ]
  %b.next = phi i32 [ %b, %loop ], [ 0, %slow ]
  %more = call i1 @ask()
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %latch
  ret i32 %b.next
}

define i8 @change_bool_in_a_byte(i1 %c, i8 %x, ptr %p) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  store i8 0, ptr %p
  %small = icmp ult i8 %x, 9
  br label %join

join:                                             ; preds = %then, %entry
  %flag = phi i1 [ %small, %then ], [ true, %entry ]
  %clear = xor i1 %flag, true
  store i1 %clear, ptr %p
  %r = select i1 %flag, i8 7, i8 %x
  ret i8 %r
}

define i8 @byte_that_is_no_bool(i1 %c, i8 %x, ptr %p) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  store i8 0, ptr %p
  %small = icmp ult i8 %x, 9
  %byte = zext i1 %small to i8
  br label %join

join:                                             ; preds = %then, %entry
  %flag = phi i8 [ %byte, %then ], [ 2, %entry ]
  %set = trunc i8 %flag to i1
  %clear = icmp eq i8 %flag, 0
  store i1 %clear, ptr %p
  %r = select i1 %set, i8 7, i8 %x
  ret i8 %r
}
