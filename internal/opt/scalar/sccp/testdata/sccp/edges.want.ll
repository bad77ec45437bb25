declare void @use(i32)

define i32 @change_branch(i32 %n) {
entry:
  br label %join

join:                                             ; preds = %entry
  ret i32 1
}

define i32 @change_switch_to_case_then_default() {
entry:
  br label %next

next:                                             ; preds = %entry
  br label %default

default:                                          ; preds = %next
  ret i32 1
}

define i32 @change_indirect_branch() {
entry:
  br label %live

live:                                             ; preds = %entry
  ret i32 1
}

define i32 @change_branch_on_undef(i1 %c) {
entry:
  br i1 %c, label %undefined, label %fine

undefined:                                        ; preds = %entry
  unreachable

fine:                                             ; preds = %entry
  ret i32 1
}

define i32 @keep_phi_of_two_feasible_edges(i1 %c) {
entry:
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %then, %entry
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

define i32 @keep_counter() {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i32 %i
}

define i32 @change_constant_round_a_loop(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:                                             ; preds = %loop
  ret i32 1
}

declare i32 @may_throw()

declare i32 @personality(...)

define i32 @keep_both_edges_of_invoke() personality ptr @personality {
entry:
  %x = invoke i32 @may_throw()
          to label %join unwind label %pad

pad:                                              ; preds = %entry
  %caught = landingpad { ptr, i32 }
          cleanup
  br label %join

join:                                             ; preds = %pad, %entry
  %r = phi i32 [ 1, %entry ], [ 2, %pad ]
  ret i32 %r
}
