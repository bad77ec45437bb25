define i32 @change_repeated() {
  %a = call i32 @omp_get_level()
  %r = add i32 %a, %a
  ret i32 %r
}

define i32 @keep_region_in_place() {
  %a = call i32 @omp_get_level()
  call void @__kmpc_serialized_parallel(ptr null, i32 0)
  %b = call i32 @omp_get_level()
  %r = add i32 %a, %b
  ret i32 %r
}

; Function Attrs: willreturn memory(read)
define internal void @idle(ptr %thread, ptr %bound) #0 {
  ret void
}

declare i32 @omp_get_level()

declare void @__kmpc_fork_call(ptr, i32, ptr, ...)

declare void @__kmpc_serialized_parallel(ptr, i32)

attributes #0 = { willreturn memory(read) }

!llvm.module.flags = !{!0}

!0 = !{i32 7, !"openmp", i32 51}
