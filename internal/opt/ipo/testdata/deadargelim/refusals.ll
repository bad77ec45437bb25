@slot = global ptr @keep_address_taken

declare void @use(ptr)

define internal i32 @keep_address_taken(i32 %unused) {
  ret i32 0
}

define internal void @keep_reads_variable_arguments(...) {
  %list = alloca [4 x ptr]
  call void @llvm.va_start.p0(ptr %list)
  call void @llvm.va_end.p0(ptr %list)
  ret void
}

define internal void @change_ignores_variable_arguments(...) {
  ret void
}

define internal i32 @keep_musttail_callee(i32 %x) {
  ret i32 %x
}

define i32 @keep_musttail_caller(i32 %x) {
  %r = musttail call i32 @keep_musttail_callee(i32 %x)
  ret i32 %r
}

; Another module's copy may use the argument.
define linkonce_odr void @keep_one_of_several(i32 noundef %unused) {
  ret void
}

; The call reads the argument, to copy it.
define void @keep_byval(ptr byval(i32) %unused) {
  ret void
}

define void @change_exported(i32 noundef %unused) {
  ret void
}

define void @caller(i32 %n, ptr %p) {
  call void (...) @keep_reads_variable_arguments(i32 %n)
  call void (...) @change_ignores_variable_arguments(i32 %n)
  call void @keep_one_of_several(i32 noundef %n)
  call void @keep_byval(ptr byval(i32) %p)
  call void @change_exported(i32 noundef %n)
  ret void
}
