target triple = "x86_64-unknown-linux-gnu"

; Bytes that pass through keep their poison to themselves, so they go in a vector.
define void @change_passing_through(ptr %to, ptr %from) {
  %t = alloca i64
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %from, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 8, i1 false)
  ret void
}

define i16 @change_read_whole_and_in_part(ptr %to, ptr %from) {
  %t = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %from, i64 4, i1 false)
  %whole = load i32, ptr %t
  store i32 %whole, ptr %to
  %half = load i16, ptr %t
  ret i16 %half
}

define i32 @change_read_only_whole(ptr %from) {
  %t = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %from, i64 4, i1 false)
  %whole = load i32, ptr %t
  ret i32 %whole
}

define void @keep_out_of_vector_registers(ptr %to, ptr %from) noimplicitfloat {
  %t = alloca i64
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %from, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 8, i1 false)
  ret void
}

; The destination may hold poison, which the copy replaces by undef.
define void @change_copy_of_unwritten_bytes(ptr %to, i32 %x) {
  %t = alloca [40 x i8]
  %field = getelementptr i8, ptr %t, i64 4
  store i32 %x, ptr %field
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 40, i1 false)
  ret void
}

define void @change_copy_of_padding(ptr %to, i32 %x) {
  %t = alloca i64
  store i32 %x, ptr %t
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %t, i64 8, i1 false), !tbaa.struct !4
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{i64 0, i64 4, !3}

; The store of the whole leaves undef in the padding, and %old may be poison.
define i8 @change_padding_forgets_its_old_content({ i8, i32 } %whole, i8 %old) {
  %slot = alloca { i8, i32 }
  %padding = getelementptr i8, ptr %slot, i64 1
  store i8 %old, ptr %padding
  store { i8, i32 } %whole, ptr %slot
  %r = load i8, ptr %padding
  ret i8 %r
}
