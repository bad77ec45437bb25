target datalayout = "e-i64:64-n8:16:32:64-S128"

; Function Attrs: nounwind memory(argmem: write)
declare void @make(ptr captures(none)) #0

; Function Attrs: memory(argmem: write)
declare void @make_or_throw(ptr captures(none)) #1

; Function Attrs: memory(argmem: read)
declare void @look(ptr readonly captures(none)) #2

declare void @edit(ptr captures(none))

define void @change_through_temporary(ptr noalias %a, ptr noalias %b) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  %1 = getelementptr inbounds i8, ptr %a, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %b, ptr align 1 %1, i64 16, i1 false)
  ret void
}

define void @change_to_memmove(ptr %a, ptr %b) {
  %t = alloca [32 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  call void @llvm.memmove.p0.p0.i64(ptr align 1 %b, ptr align 1 %a, i64 32, i1 false)
  ret void
}

define void @change_copy_of_memset(ptr %a, ptr %b) {
  call void @llvm.memset.p0.i64(ptr %a, i8 7, i64 32, i1 false)
  call void @llvm.memset.p0.i64(ptr align 1 %b, i8 7, i64 16, i1 false)
  ret void
}

define void @change_built_in_place(ptr noalias writable dereferenceable(32) %out) {
  call void @make(ptr %out)
  ret void
}

define void @change_argument(ptr %a) {
  %t = alloca [32 x i8], align 1
  call void @llvm.memcpy.p0.p0.i64(ptr %t, ptr %a, i64 32, i1 false)
  call void @look(ptr %a)
  ret void
}

define void @change_moved_object() {
  %old = alloca [32 x i8], align 1
  store i64 1, ptr %old
  call void @edit(ptr %old)
  ret void
}

define void @change_stores_to_memset(ptr %p) {
  call void @llvm.memset.p0.i64(ptr align 8 %p, i8 0, i64 24, i1 false)
  ret void
}

define void @change_memset_under_copy(ptr noalias %p, ptr %s) {
  %1 = getelementptr i8, ptr %p, i64 8
  call void @llvm.memset.p0.i64(ptr align 1 %1, i8 0, i64 24, i1 false)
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

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.usub.sat.i64(i64, i64) #5

attributes #0 = { nounwind memory(argmem: write) }
attributes #1 = { memory(argmem: write) }
attributes #2 = { memory(argmem: read) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
