declare void @use(i32)

define i32 @change_branch(i32 %n) {
entry:
  %c = icmp eq i32 1, 1
  br i1 %c, label %join, label %dead
dead:
  call void @use(i32 0)
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ %n, %dead ]
  ret i32 %x
}

define i32 @change_switch_to_case_then_default() {
entry:
  switch i32 2, label %dead [ i32 1, label %dead
                              i32 2, label %next ]
next:
  switch i32 3, label %default [ i32 1, label %dead ]
default:
  ret i32 1
dead:
  ret i32 0
}

define i32 @change_indirect_branch() {
entry:
  %to = select i1 true, ptr blockaddress(@change_indirect_branch, %live), ptr null
  indirectbr ptr %to, [label %dead, label %live]
live:
  ret i32 1
dead:
  ret i32 0
}

define i32 @change_branch_on_undef(i1 %c) {
entry:
  br i1 %c, label %undefined, label %fine
undefined:
  br i1 undef, label %a, label %fine
a:
  ret i32 0
fine:
  ret i32 1
}

define i32 @keep_phi_of_two_feasible_edges(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

; The back edge becomes feasible only after the phi has been taken for 0.
define i32 @keep_counter() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 100
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}

define i32 @change_constant_round_a_loop(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %one = phi i32 [ 1, %entry ], [ %square, %loop ]
  %square = mul i32 %one, %one
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %square
}

declare i32 @may_throw()
declare i32 @personality(...)

define i32 @keep_both_edges_of_invoke() personality ptr @personality {
entry:
  %x = invoke i32 @may_throw() to label %join unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %pad ]
  ret i32 %r
}
