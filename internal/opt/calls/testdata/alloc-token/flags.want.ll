declare ptr @own(i64)

; Function Attrs: sanitize_alloc_token
define ptr @change() #0 {
  %p = call ptr @__alloc_token_0_own(i64 4), !alloc_token !4
  %q = call ptr @__alloc_token_1_own(i64 4), !alloc_token !4
  %r = call ptr @__alloc_token_0_own(i64 4), !alloc_token !4
  ret ptr %q
}

declare ptr @__alloc_token_0_own(i64)

declare ptr @__alloc_token_1_own(i64)

attributes #0 = { sanitize_alloc_token }

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 1, !"alloc-token-mode", !"increment"}
!1 = !{i32 1, !"alloc-token-max", i64 2}
!2 = !{i32 1, !"alloc-token-fast-abi", i32 1}
!3 = !{i32 1, !"alloc-token-extended", i32 1}
!4 = !{!"int", i1 false}
