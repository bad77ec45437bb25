@type = external constant ptr

; Function Attrs: nocallback
declare void @may_throw() #0

; Function Attrs: nounwind
declare void @may_jump() #1

; Function Attrs: nounwind willreturn
declare void @comes_back() #2

declare i32 @__gxx_personality_v0(...)

define void @catches_one_type(ptr noalias %p, i32 %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i32 %i, ptr %p
  invoke void @may_throw()
          to label %latch unwind label %pad

latch:                                            ; preds = %loop
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

pad:                                              ; preds = %loop
  %e = landingpad { ptr, i32 }
          catch ptr @type
  ret void

exit:                                             ; preds = %latch
  ret void
}

define void @cleans_up(ptr noalias %p, i32 %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop

loop:                                             ; preds = %latch, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  invoke void @may_throw()
          to label %latch unwind label %pad

latch:                                            ; preds = %loop
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

pad:                                              ; preds = %loop
  %e = landingpad { ptr, i32 }
          cleanup
  store i32 %i, ptr %p, align 4
  resume { ptr, i32 } %e

exit:                                             ; preds = %latch
  store i32 %i, ptr %p, align 4
  ret void
}

define void @keep_store_before_longjmp(ptr noalias %p, i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %p
  call void @may_jump()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @change_no_way_out(ptr noalias %p, i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @comes_back()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  store i32 %i, ptr %p, align 4
  ret void
}

attributes #0 = { nocallback }
attributes #1 = { nounwind }
attributes #2 = { nounwind willreturn }
