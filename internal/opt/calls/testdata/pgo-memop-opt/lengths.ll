define void @change_hot(ptr %a, i64 %n) {
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 %n, i1 false), !prof !0
  ret void
}

define void @keep_spread(ptr %a, i64 %n) {
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 %n, i1 false), !prof !1
  ret void
}

!0 = !{!"VP", i32 1, i64 10000, i64 8, i64 6000, i64 3, i64 3000, i64 5, i64 10}
!1 = !{!"VP", i32 1, i64 10000, i64 8, i64 2000}
