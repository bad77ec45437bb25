define void @keep_inalloca(ptr noalias align 4 %source) {
  %arguments = alloca inalloca i64, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %arguments, ptr align 4 %source, i32 8, i1 false)
  call void @read(ptr noalias readonly inalloca(i64) captures(none) %arguments)
  ret void
}

define void @change_plain_alloca(ptr noalias align 4 %source) {
  %copy = alloca i64, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %copy, ptr align 4 %source, i32 8, i1 false)
  call void @read(ptr noalias readonly captures(none) %source)
  ret void
}

; Function Attrs: memory(read)
declare void @read(ptr) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

attributes #0 = { memory(read) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
