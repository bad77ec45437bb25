declare void @effect()

; Function Attrs: nounwind willreturn memory(none)
declare i32 @pure(i32) #0

; Function Attrs: nounwind memory(none)
declare i32 @may_spin(i32) #1

; Function Attrs: willreturn memory(none)
declare i32 @may_throw(i32) #2

declare i32 @personality(...)

define void @change_load_division_and_pure_call(ptr %p, i32 %n) {
  ret void
}

define void @keep_unused_effects(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load atomic i32, ptr %p acquire, align 4
  %c = call i32 @may_spin(i32 0)
  %d = call i32 @may_throw(i32 0)
  ret void
}

define void @change_nested_branches_and_switch(i1 %c, i32 %n) {
entry:
  br label %inner

inner:                                            ; preds = %entry
  br label %join

join:                                             ; preds = %inner
  call void @effect()
  ret void
}

define void @keep_branches_that_control_an_effect(i1 %c, i1 %d) {
entry:
  br i1 %c, label %inner, label %join

inner:                                            ; preds = %entry
  br i1 %d, label %then, label %join

then:                                             ; preds = %inner
  call void @effect()
  br label %join

join:                                             ; preds = %then, %inner, %entry
  ret void
}

define i32 @keep_branch_that_decides_a_phi(i1 %c) {
entry:
  br i1 %c, label %then, label %else

then:                                             ; preds = %entry
  br label %join

else:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %else, %then
  %x = phi i32 [ 1, %then ], [ 2, %else ]
  ret i32 %x
}

define void @keep_branch_that_decides_a_branch(i1 %first, i1 %d) {
entry:
  br i1 %first, label %then, label %join

then:                                             ; preds = %entry
  br label %join

join:                                             ; preds = %then, %entry
  %second = phi i1 [ %d, %then ], [ false, %entry ]
  br i1 %second, label %act, label %exit

act:                                              ; preds = %join
  call void @effect()
  br label %exit

exit:                                             ; preds = %act, %join
  ret void
}

define void @keep_branch_to_a_loop_that_may_not_end(i1 %c, i1 %d) {
entry:
  br i1 %c, label %loop, label %exit

loop:                                             ; preds = %loop, %entry
  br i1 %d, label %loop, label %exit

exit:                                             ; preds = %loop, %entry
  ret void
}

define void @keep_branch_to_an_endless_loop(i1 %c) {
entry:
  br i1 %c, label %loop, label %exit

loop:                                             ; preds = %loop, %entry
  br label %loop

exit:                                             ; preds = %entry
  ret void
}

define void @keep_irreducible_cycle(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %b

a:                                                ; preds = %b, %entry
  br i1 %d, label %b, label %exit

b:                                                ; preds = %a, %entry
  br i1 %c, label %a, label %exit

exit:                                             ; preds = %b, %a
  ret void
}

define void @change_dead_cycle_of_values_in_a_live_loop(i32 %n) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit

exit:                                             ; preds = %loop
  ret void
}

define void @keep_invoke_and_its_pad() personality ptr @personality {
entry:
  %x = invoke i32 @may_throw(i32 0)
          to label %exit unwind label %pad

pad:                                              ; preds = %entry
  %caught = landingpad { ptr, i32 }
          catch ptr null
  br label %exit

exit:                                             ; preds = %pad, %entry
  ret void
}

attributes #0 = { nounwind willreturn memory(none) }
attributes #1 = { nounwind memory(none) }
attributes #2 = { willreturn memory(none) }
