define void @keep_profiled() !prof !0 {
  call void @g()
  call void @g()
  ret void
}

define void @keep_unprofiled() {
  call void @g()
  ret void
}

declare void @g()

!0 = !{!"function_entry_count", i64 10}
