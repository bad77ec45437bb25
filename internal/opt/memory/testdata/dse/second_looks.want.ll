declare noalias ptr @malloc(i64)

; Function Attrs: nounwind returns_twice
declare i32 @setjmp(ptr) #0

; Function Attrs: nounwind
declare void @may_jump() #1

define i32 @read_after_longjmp(ptr %buffer) {
entry:
  %p = call ptr @malloc(i64 4)
  store i32 0, ptr %p
  %again = call i32 @setjmp(ptr %buffer)
  %first = icmp eq i32 %again, 0
  br i1 %first, label %try, label %caught

try:                                              ; preds = %entry
  store i32 1, ptr %p
  call void @may_jump()
  ret i32 0

caught:                                           ; preds = %entry
  %progress = load i32, ptr %p
  ret i32 %progress
}

define void @restored(ptr %p, ptr %q) {
  %old = load i32, ptr %p, !tbaa !0
  store float 1.000000e+00, ptr %q, !tbaa !3
  store i32 %old, ptr %p, !tbaa !0
  ret void
}

define void @stored_again(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !0
  call void @may_jump() #2
  store float 1.000000e+00, ptr %q, !tbaa !3
  store i32 1, ptr %p, !tbaa !0
  ret void
}

attributes #0 = { nounwind returns_twice }
attributes #1 = { nounwind }
attributes #2 = { memory(read) }

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}
!3 = !{!4, !4, i64 0}
!4 = !{!"float", !2, i64 0}
