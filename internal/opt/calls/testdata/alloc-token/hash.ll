declare ptr @malloc(i64)
declare ptr @_ZnwmPv(i64, ptr)
declare ptr @own(i64)

define i64 @change_query() {
  %token = call i64 @llvm.alloc.token.id.i64(metadata !{!"int *", i1 true})
  ret i64 %token
}

define ptr @change_malloc() sanitize_alloc_token {
  %p = call ptr @malloc(i64 4), !alloc_token !0
  ret ptr %p
}

define ptr @keep_unmarked() {
  %p = call ptr @malloc(i64 4), !alloc_token !0
  ret ptr %p
}

define ptr @keep_other_allocators() sanitize_alloc_token {
  %p = call ptr @own(i64 4), !alloc_token !0
  %q = call ptr @_ZnwmPv(i64 4, ptr %p), !alloc_token !0
  ret ptr %q
}

!0 = !{!"int", i1 false}
