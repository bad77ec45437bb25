target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_bytes_to_a_vector(ptr %p, ptr %q) {
  %1 = load <8 x i8>, ptr %q, align 1
  store <8 x i8> %1, ptr %p, align 1
  ret void
}

define void @change_one_field_to_an_integer(ptr %p, ptr %q) {
  %1 = load i32, ptr %q, align 1, !tbaa !0
  store i32 %1, ptr %p, align 1, !tbaa !0
  ret void
}

; Function Attrs: noimplicitfloat
define void @keep_out_of_vector_registers(ptr %p, ptr %q) #0 {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret void
}

define ptr @change_pointer_out_of_copied_bytes(ptr %p, ptr %q) {
  %pointer = load ptr, ptr %q, align 8
  %bytes = load <8 x i8>, ptr %q
  store <8 x i8> %bytes, ptr %p
  ret ptr %pointer
}

define void @change_scalar_stored_as_bytes(ptr %p, double %x) {
  store double %x, ptr %p, align 8
  ret void
}

define void @keep_move_onto_itself(ptr %p, i64 %n) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %p, i64 %n, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #1

attributes #0 = { noimplicitfloat }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"char", !3, i64 0}
!3 = !{!"root"}
