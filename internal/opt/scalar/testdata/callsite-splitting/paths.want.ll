declare void @effect(ptr, i8)

define void @callee(ptr %p, i8 %n) {
  call void @effect(ptr %p, i8 %n)
  ret void
}

define void @change_either(ptr %p, i8 %n) {
entry:
  %none = icmp eq ptr %p, null
  br i1 %none, label %call.thread, label %more

call.thread:                                      ; preds = %entry
  call void @callee(ptr null, i8 %n)
  br label %call.join

more:                                             ; preds = %entry
  %one = icmp eq i8 %n, 1
  br i1 %one, label %call.thread1, label %done

call.thread1:                                     ; preds = %more
  call void @callee(ptr nonnull %p, i8 1)
  br label %call.join

call.join:                                        ; preds = %call.thread1, %call.thread
  br label %done

done:                                             ; preds = %call.join, %more
  ret void
}

define void @keep_nothing_known(i1 %c, ptr %p, i8 %n) {
entry:
  br i1 %c, label %call, label %more

more:                                             ; preds = %entry
  br label %call

call:                                             ; preds = %more, %entry
  call void @callee(ptr %p, i8 %n)
  ret void
}
