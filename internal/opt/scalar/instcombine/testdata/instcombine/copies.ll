target triple = "x86_64-unknown-linux-gnu"

; Poison in one byte must not reach the others, as it would through an i64.
define void @change_bytes_to_a_vector(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret void
}

define void @change_one_field_to_an_integer(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false), !tbaa.struct !4
  ret void
}

define void @keep_out_of_vector_registers(ptr %p, ptr %q) noimplicitfloat {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 8, i1 false)
  ret void
}

define ptr @change_pointer_out_of_copied_bytes(ptr %p, ptr %q) {
  %bytes = load <8 x i8>, ptr %q
  store <8 x i8> %bytes, ptr %p
  %bits = bitcast <8 x i8> %bytes to i64
  %pointer = inttoptr i64 %bits to ptr
  ret ptr %pointer
}

define void @change_scalar_stored_as_bytes(ptr %p, double %x) {
  %bytes = bitcast double %x to <8 x i8>
  store <8 x i8> %bytes, ptr %p
  ret void
}

; This is how a library starts the lifetime of an object of another type in the same bytes.
define void @keep_move_onto_itself(ptr %p, i64 %n) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %p, i64 %n, i1 false)
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{i64 0, i64 4, !3}
