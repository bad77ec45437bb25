define void @change_without_padding(ptr %to, ptr %from) {
  call void @llvm.memmove.p0.p0.i64(ptr align 2 %to, ptr align 2 %from, i64 16, i1 false)
  ret void
}

define void @keep_between_fields(ptr %to, ptr %from) {
  %x = load [4 x { i8, i32 }], ptr %from
  store [4 x { i8, i32 }] %x, ptr %to
  ret void
}

define void @keep_between_elements(ptr %to, ptr %from) {
  %x = load { [4 x i24] }, ptr %from
  store { [4 x i24] } %x, ptr %to
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
