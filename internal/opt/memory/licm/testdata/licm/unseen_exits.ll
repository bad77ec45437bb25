@type = external constant ptr

declare void @may_throw() nocallback
declare void @may_jump() nounwind
declare void @comes_back() nounwind willreturn
declare i32 @__gxx_personality_v0(...)

; An exception of another type never enters the landing pad, so the store stays in the loop.
define void @catches_one_type(ptr noalias %p, i32 %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i32 %i, ptr %p
  invoke void @may_throw() to label %latch unwind label %pad
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
pad:
  %e = landingpad { ptr, i32 } catch ptr @type
  ret void
exit:
  ret void
}

; Every exception enters a clean-up, so the store may wait until then.
define void @cleans_up(ptr noalias %p, i32 %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i32 %i, ptr %p
  invoke void @may_throw() to label %latch unwind label %pad
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
exit:
  ret void
}

define void @keep_store_before_longjmp(ptr noalias %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %p
  call void @may_jump()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @change_no_way_out(ptr noalias %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %p
  call void @comes_back()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
