@vtable = constant [2 x ptr] zeroinitializer, !type !{i64 8, !"A"}, !type !{i64 8, i64 111}

define void @f() !type !{i64 0, i64 222} !type !{i64 0, i64 111} {
  ret void
}

define weak void @__cfi_check(i64 %id, ptr %p, ptr %data) {
  call void @__cfi_check_fail(ptr %data, ptr %p)
  ret void
}

declare void @__cfi_check_fail(ptr, ptr)

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"Cross-DSO CFI", i32 1}
