declare noalias ptr @malloc(i64)
declare i32 @setjmp(ptr) returns_twice nounwind
declare void @may_jump() nounwind

; After a longjmp, the heap holds what was last written to it.
define i32 @read_after_longjmp(ptr %buffer) {
entry:
  %p = call ptr @malloc(i64 4)
  store i32 0, ptr %p
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %try, label %caught
try:
  store i32 1, ptr %p
  call void @may_jump()
  ret i32 0
caught:
  %progress = load i32, ptr %p
  ret i32 %progress
}

; A store may give memory another type, so %q may be %p.
define void @restored(ptr %p, ptr %q) {
  %old = load i32, ptr %p, !tbaa !3
  store float 1.0, ptr %q, !tbaa !4
  store i32 %old, ptr %p, !tbaa !3
  ret void
}

define void @stored_again(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !3
  call void @may_jump() memory(read)
  store float 1.0, ptr %q, !tbaa !4
  store i32 1, ptr %p, !tbaa !3
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
