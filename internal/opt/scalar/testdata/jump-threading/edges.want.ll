declare void @effect()

define i8 @change_null(i1 %c, ptr %q) {
entry:
  br i1 %c, label %slow, label %check.thread

check.thread:                                     ; preds = %entry
  br label %fail

slow:                                             ; preds = %entry
  call void @effect()
  %none = icmp eq ptr %q, null
  br i1 %none, label %fail, label %use

use:                                              ; preds = %slow
  %r = load i8, ptr %q
  ret i8 %r

fail:                                             ; preds = %slow, %check.thread
  ret i8 0
}

define void @keep_loop_head(i8 %n) {
entry:
  br label %head

head:                                             ; preds = %body, %entry
  %again = phi i1 [ true, %entry ], [ %more, %body ]
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  br i1 %again, label %body, label %exit

body:                                             ; preds = %head
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br label %head

exit:                                             ; preds = %head
  ret void
}
