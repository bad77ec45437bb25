declare ptr @own(i64)

define ptr @change() sanitize_alloc_token {
  %p = call ptr @own(i64 4), !alloc_token !0
  %q = call ptr @own(i64 4), !alloc_token !0
  %r = call ptr @own(i64 4), !alloc_token !0
  ret ptr %q
}

!llvm.module.flags = !{!1, !2, !3, !4}
!0 = !{!"int", i1 false}
!1 = !{i32 1, !"alloc-token-mode", !"increment"}
!2 = !{i32 1, !"alloc-token-max", i64 2}
!3 = !{i32 1, !"alloc-token-fast-abi", i32 1}
!4 = !{i32 1, !"alloc-token-extended", i32 1}
