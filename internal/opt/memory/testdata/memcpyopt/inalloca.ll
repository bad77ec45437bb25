; The callee finds this argument on the stack, so it cannot be given the source of the copy.
define void @keep_inalloca(ptr noalias align 4 %source) {
  %arguments = alloca inalloca i64, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %arguments, ptr align 4 %source, i32 8, i1 false)
  call void @read(ptr inalloca(i64) noalias readonly captures(none) %arguments)
  ret void
}

define void @change_plain_alloca(ptr noalias align 4 %source) {
  %copy = alloca i64, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %copy, ptr align 4 %source, i32 8, i1 false)
  call void @read(ptr noalias readonly captures(none) %copy)
  ret void
}

declare void @read(ptr) memory(read)
