; flags: -mtriple=aarch64-linux-gnu

define internal i32 @keep_other_va_list(i32 %n, ...) {
  %ap = alloca [4 x i64]
  call void @llvm.va_start(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end(ptr %ap)
  ret i32 %x
}

define i32 @keep_caller(i32 %x) {
  %a = call i32 (i32, ...) @keep_other_va_list(i32 1, i32 %x)
  ret i32 %a
}

declare void @llvm.va_start(ptr)
declare void @llvm.va_end(ptr)
