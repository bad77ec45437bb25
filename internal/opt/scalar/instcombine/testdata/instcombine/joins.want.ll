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
