declare void @effect()
declare i32 @pure(i32) memory(none) nounwind willreturn
declare i32 @may_spin(i32) memory(none) nounwind
declare i32 @may_throw(i32) memory(none) willreturn
declare i32 @personality(...)

define void @change_load_division_and_pure_call(ptr %p, i32 %n) {
  %x = load i32, ptr %p
  %y = udiv i32 %x, %n
  %z = call i32 @pure(i32 %y)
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
  br i1 %c, label %inner, label %join
inner:
  %m = add i32 %n, 1
  switch i32 %m, label %join [ i32 1, label %one ]
one:
  br label %join
join:
  call void @effect()
  ret void
}

define void @keep_branches_that_control_an_effect(i1 %c, i1 %d) {
entry:
  br i1 %c, label %inner, label %join
inner:
  br i1 %d, label %then, label %join
then:
  call void @effect()
  br label %join
join:
  ret void
}

define i32 @keep_branch_that_decides_a_phi(i1 %c) {
entry:
  br i1 %c, label %then, label %else
then:
  br label %join
else:
  br label %join
join:
  %x = phi i32 [ 1, %then ], [ 2, %else ]
  ret i32 %x
}

; %first matters only through the condition of the second branch.
define void @keep_branch_that_decides_a_branch(i1 %first, i1 %d) {
entry:
  br i1 %first, label %then, label %join
then:
  br label %join
join:
  %second = phi i1 [ %d, %then ], [ false, %entry ]
  br i1 %second, label %act, label %exit
act:
  call void @effect()
  br label %exit
exit:
  ret void
}

define void @keep_branch_to_a_loop_that_may_not_end(i1 %c, i1 %d) {
entry:
  br i1 %c, label %loop, label %exit
loop:
  br i1 %d, label %loop, label %exit
exit:
  ret void
}

define void @keep_branch_to_an_endless_loop(i1 %c) {
entry:
  br i1 %c, label %loop, label %exit
loop:
  br label %loop
exit:
  ret void
}

define void @keep_irreducible_cycle(i1 %c, i1 %d) {
entry:
  br i1 %c, label %a, label %b
a:
  br i1 %d, label %b, label %exit
b:
  br i1 %c, label %a, label %exit
exit:
  ret void
}

define void @change_dead_cycle_of_values_in_a_live_loop(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %more = add i32 %sum, %i
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @keep_invoke_and_its_pad() personality ptr @personality {
entry:
  %x = invoke i32 @may_throw(i32 0) to label %exit unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } catch ptr null
  br label %exit
exit:
  ret void
}
