; Under asynchronous exceptions the load may unwind.
define i32 @change_all_but_nounwind(ptr %p) {
  %x = load i32, ptr %p
  ret i32 %x
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"eh-asynch", i32 1}
