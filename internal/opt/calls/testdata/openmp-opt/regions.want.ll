define i32 @change_on_both_paths(i1 %c) {
  %x = call i32 @omp_get_level()
  br i1 %c, label %a, label %b

a:                                                ; preds = %0
  ret i32 %x

b:                                                ; preds = %0
  ret i32 %x
}

define i32 @keep_different_queries() {
  %x = call i32 @omp_get_level()
  %y = call i32 @omp_in_parallel()
  %r = add i32 %x, %y
  ret i32 %r
}

define i32 @keep_query_that_changes() {
  %x = call i32 @omp_get_max_threads()
  %y = call i32 @omp_get_max_threads()
  %r = add i32 %x, %y
  ret i32 %r
}

define void @keep_unknown_region(ptr %region) {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr %region)
  ret void
}

define void @keep_region_that_may_not_end() {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @spin)
  ret void
}

; Function Attrs: memory(read)
declare void @spin(ptr, ptr) #0

declare i32 @omp_get_level()

declare i32 @omp_in_parallel()

declare i32 @omp_get_max_threads()

declare void @__kmpc_fork_call(ptr, i32, ptr, ...)

attributes #0 = { memory(read) }

!llvm.module.flags = !{!0}

!0 = !{i32 7, !"openmp", i32 51}
