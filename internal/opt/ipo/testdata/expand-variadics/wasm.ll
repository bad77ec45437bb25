; flags: -mtriple=wasm32

define internal i32 @change_words(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end(ptr %ap)
  ret i32 %x
}

define internal i32 @keep_by_value(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end(ptr %ap)
  ret i32 %x
}

define internal i32 @keep_narrow(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end(ptr %ap)
  ret i32 %x
}

define i32 @keep_visible(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end(ptr %ap)
  ret i32 %x
}

define i32 @caller(i32 %x, double %y, ptr %p) {
  %a = tail call i32 (i32, ...) @change_words(i32 1, i32 %x, double %y, ptr %p)
  %b = call i32 (i32, ...) @keep_by_value(i32 %a, i32 %x, ptr byval([4 x i32]) %p)
  %c = call i32 (i32, ...) @keep_narrow(i32 %b, i32 %x, i8 1)
  %d = call i32 (i32, ...) @keep_visible(i32 %c, i32 %x)
  ret i32 %d
}

declare void @llvm.va_start(ptr)
declare void @llvm.va_end(ptr)
