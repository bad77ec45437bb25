target datalayout = "e-i64:64-n8:16:32:64-S128"
declare void @make(ptr captures(none)) memory(argmem: write) nounwind
declare void @make_or_throw(ptr captures(none)) memory(argmem: write)
declare void @look(ptr readonly captures(none)) memory(argmem: read)
declare void @edit(ptr captures(none))

define void @change_through_temporary(ptr noalias %a, ptr noalias %b) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  %f = getelementptr inbounds i8, ptr %t, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %f, i64 16, i1 false)
  ret void
}

define void @change_to_memmove(ptr %a, ptr %b) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %t, i64 32, i1 false)
  ret void
}

define void @change_copy_of_memset(ptr %a, ptr %b) {
  call void @llvm.memset.p0.i64(ptr %a, i8 7, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 16, i1 false)
  ret void
}

define void @change_built_in_place(ptr noalias writable dereferenceable(32) %out) {
  %t = alloca [32 x i8], align 1
  call void @make(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 32, i1 false)
  ret void
}

define void @change_argument(ptr %a) {
  %t = alloca [32 x i8], align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  call void @look(ptr %t)
  ret void
}

define void @change_moved_object() {
  %old = alloca [32 x i8]
  %new = alloca [32 x i8]
  store i64 1, ptr %old
  call void @llvm.memcpy.p0.p0.i64(ptr %new, ptr %old, i64 32, i1 false)
  call void @edit(ptr %new)
  ret void
}

define void @change_stores_to_memset(ptr %p) {
  %b = getelementptr inbounds i8, ptr %p, i64 8
  %c = getelementptr inbounds i8, ptr %p, i64 16
  store i64 0, ptr %b
  store ptr null, ptr %p
  store double 0.0, ptr %c
  ret void
}

define void @change_memset_under_copy(ptr noalias %p, ptr %s) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 32, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %s, i64 8, i1 false)
  ret void
}

define void @keep_source_changed(ptr %a, ptr noalias %b) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  store i8 1, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %t, i64 32, i1 false)
  ret void
}

define void @keep_half_built_on_unwind(ptr noalias writable dereferenceable(32) %out) {
  %t = alloca [32 x i8], align 1
  call void @make_or_throw(ptr %t)
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %t, i64 32, i1 false)
  ret void
}

define i64 @keep_both_objects_needed() {
  %old = alloca [32 x i8]
  %new = alloca [32 x i8]
  store i64 1, ptr %old
  call void @llvm.memcpy.p0.p0.i64(ptr %new, ptr %old, i64 32, i1 false)
  call void @edit(ptr %new)
  %r = load i64, ptr %old
  ret i64 %r
}
