declare void @fill(ptr captures(none)) nounwind willreturn memory(argmem: write)

define void @change_call_that_only_writes_a_dead_object() {
  %dead = alloca i32
  call void @fill(ptr %dead)
  ret void
}

define void @keep_call_that_other_threads_wait_for() convergent {
  %dead = alloca i32
  call void @fill(ptr %dead) convergent
  ret void
}

define void @keep_call_that_may_raise_a_flag() strictfp {
  %dead = alloca i32
  call void @fill(ptr %dead) strictfp
  ret void
}
