define i32 @keep_acquires_on_failure(ptr %data, ptr %flag) {
  %before = load i32, ptr %data, !tbaa !0
  %old = cmpxchg ptr %flag, i64 0, i64 1 monotonic acquire, !tbaa !3
  %after = load i32, ptr %data, !tbaa !0
  %change = sub i32 %after, %before
  ret i32 %change
}

define i32 @change_relaxed(ptr %data, ptr %flag) {
  %before = load i32, ptr %data, !tbaa !0
  %old = cmpxchg ptr %flag, i64 0, i64 1 monotonic monotonic, !tbaa !3
  ret i32 0
}

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"root"}
!3 = !{!4, !4, i64 0}
!4 = !{!"long", !2, i64 0}
