define float @change_small_move_onto_itself(i32 %x, i1 %c, ptr %other) {
  %1 = alloca [4 x i8], align 1
  %a = alloca i32
  store i32 %x, ptr %a, !tbaa !0
  call void @llvm.memcpy.p0.p0.i64(ptr %1, ptr %a, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %1, i64 4, i1 false)
  %p = select i1 %c, ptr %a, ptr %other
  %f = load volatile float, ptr %p, !tbaa !4
  ret float %f
}

define float @keep_large_move_onto_itself(i32 %x, i1 %c, ptr %other) {
  %a = alloca [16 x i32]
  store i32 %x, ptr %a, !tbaa !0
  call void @llvm.memmove.p0.p0.i64(ptr %a, ptr %a, i64 64, i1 false)
  %p = select i1 %c, ptr %a, ptr %other
  %f = load volatile float, ptr %p, !tbaa !4
  ret float %f
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"omnipotent char", !3, i64 0}
!3 = !{!"Simple C++ TBAA"}
!4 = !{!5, !5, i64 0}
!5 = !{!"float", !2, i64 0}
