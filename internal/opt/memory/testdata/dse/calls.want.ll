; Function Attrs: nounwind willreturn memory(argmem: write)
declare void @fill(ptr captures(none)) #0

define void @change_call_that_only_writes_a_dead_object() {
  ret void
}

; Function Attrs: convergent
define void @keep_call_that_other_threads_wait_for() #1 {
  %dead = alloca i32
  call void @fill(ptr %dead) #1
  ret void
}

; Function Attrs: strictfp
define void @keep_call_that_may_raise_a_flag() #2 {
  %dead = alloca i32
  call void @fill(ptr %dead) #2
  ret void
}

attributes #0 = { nounwind willreturn memory(argmem: write) }
attributes #1 = { convergent }
attributes #2 = { strictfp }
