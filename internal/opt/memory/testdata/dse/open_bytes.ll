target triple = "x86_64-unknown-linux-gnu"

declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc" memory(inaccessiblemem: readwrite)

; The other seven bits of the byte may be anything.
define i1 @keep_byte_after_bit(ptr %p) {
  store i1 false, ptr %p
  %x = load i1, ptr %p
  store i8 0, ptr %p
  ret i1 %x
}

define ptr @keep_clearing_of_reused_memory(i64 %n, i64 %i, ptr %out) {
  %p = call ptr @malloc(i64 %n)
  %q = getelementptr float, ptr %p, i64 %i
  store float 1.0, ptr %q, !tbaa !5
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false), !tbaa !4
  ret ptr %p
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
