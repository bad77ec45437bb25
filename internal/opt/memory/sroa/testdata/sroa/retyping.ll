; A memmove of an object onto itself lets its bytes be read as another type, so where
; the object stays in memory, an access of no specific type has to stay between the two.

define float @change_small_move_onto_itself(i32 %x, i1 %c, ptr %other) {
  %a = alloca i32
  store i32 %x, ptr %a, !tbaa !3
  call void @llvm.memmove.p0.p0.i64(ptr %a, ptr %a, i64 4, i1 false)
  %p = select i1 %c, ptr %a, ptr %other
  %f = load volatile float, ptr %p, !tbaa !5
  ret float %f
}

define float @keep_large_move_onto_itself(i32 %x, i1 %c, ptr %other) {
  %a = alloca [16 x i32]
  store i32 %x, ptr %a, !tbaa !3
  call void @llvm.memmove.p0.p0.i64(ptr %a, ptr %a, i64 64, i1 false)
  %p = select i1 %c, ptr %a, ptr %other
  %f = load volatile float, ptr %p, !tbaa !5
  ret float %f
}

!0 = !{!"Simple C++ TBAA"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!"float", !1, i64 0}
!5 = !{!4, !4, i64 0}
