; The destination may hold poison, so a copy of undefined bytes still has to write them.
define void @change_copy_of_a_new_object(ptr %to) {
  %new = alloca [64 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %new, i64 64, i1 false)
  ret void
}

; Copying bytes out and back gives them another type.
define void @keep_copy_back(ptr %p, ptr noalias %t) {
  store i32 1, ptr %p, !tbaa !0
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %p, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %t, i64 16, i1 false)
  ret void
}

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !{!"char", !{!"root"}, i64 0}, i64 0}
