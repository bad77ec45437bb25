define void @keep_profiled() !prof !3 {
  call void @g()
  call void @g()
  ret void
}

define void @keep_unprofiled() {
  call void @g()
  ret void
}

declare void @g()

!llvm.module.flags = !{!0}

!0 = !{i32 5, !"CG Profile", !1}
!1 = !{!2}
!2 = !{ptr @keep_profiled, ptr @g, i64 20}
!3 = !{!"function_entry_count", i64 10}
