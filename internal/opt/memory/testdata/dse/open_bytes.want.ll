target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias ptr @malloc(i64) #0

define i1 @keep_byte_after_bit(ptr %p) {
  store i1 false, ptr %p
  %x = load i1, ptr %p
  store i8 0, ptr %p
  ret i1 %x
}

define ptr @keep_clearing_of_reused_memory(i64 %n, i64 %i, ptr %out) {
  %p = call ptr @malloc(i64 %n)
  %q = getelementptr float, ptr %p, i64 %i
  store float 1.000000e+00, ptr %q, !tbaa !0
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false), !tbaa !4
  ret ptr %p
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

attributes #0 = { allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!0 = !{!1, !1, i64 0}
!1 = !{!"float", !2, i64 0}
!2 = !{!"char", !3, i64 0}
!3 = !{!"root"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !2, i64 0}
