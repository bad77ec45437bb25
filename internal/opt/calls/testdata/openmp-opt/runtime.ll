define i32 @change_repeated() {
  %a = call i32 @omp_get_level()
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @idle)
  %b = call i32 @omp_get_level()
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @keep_region_in_place() {
  %a = call i32 @omp_get_level()
  call void @__kmpc_serialized_parallel(ptr null, i32 0)
  %b = call i32 @omp_get_level()
  %r = add i32 %a, %b
  ret i32 %r
}

define internal void @idle(ptr %thread, ptr %bound) willreturn memory(read) {
  ret void
}

declare i32 @omp_get_level()
declare void @__kmpc_fork_call(ptr, i32, ptr, ...)
declare void @__kmpc_serialized_parallel(ptr, i32)

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
