declare ptr @malloc(i64)

declare ptr @_ZnwmPv(i64, ptr)

declare ptr @own(i64)

define i64 @change_query() {
  ret i64 -1833166784753205444
}

; Function Attrs: sanitize_alloc_token
define ptr @change_malloc() #0 {
  %p = call ptr @__alloc_token_malloc(i64 4, i64 2689373973731826898), !alloc_token !0
  ret ptr %p
}

define ptr @keep_unmarked() {
  %p = call ptr @malloc(i64 4), !alloc_token !0
  ret ptr %p
}

; Function Attrs: sanitize_alloc_token
define ptr @keep_other_allocators() #0 {
  %p = call ptr @own(i64 4), !alloc_token !0
  %q = call ptr @_ZnwmPv(i64 4, ptr %p), !alloc_token !0
  ret ptr %q
}

declare i64 @llvm.alloc.token.id.i64(metadata)

declare ptr @__alloc_token_malloc(i64, i64)

attributes #0 = { sanitize_alloc_token }

!0 = !{!"int", i1 false}
