target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
target triple = "wasm32"

define internal i32 @change_words(i32 %n, ptr %0) {
  %ap = alloca ptr
  store ptr %0, ptr %ap, align 4
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %x
}

define internal i32 @keep_by_value(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start.p0(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %x
}

define internal i32 @keep_narrow(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start.p0(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %x
}

define i32 @keep_visible(i32 %n, ...) {
  %ap = alloca ptr
  call void @llvm.va_start.p0(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %x
}

define i32 @caller(i32 %x, double %y, ptr %p) {
  %list = alloca { i32, double, ptr }, align 8
  store i32 %x, ptr %list, align 4
  %1 = getelementptr inbounds i8, ptr %list, i32 8
  store double %y, ptr %1, align 8
  %2 = getelementptr inbounds i8, ptr %list, i32 16
  store ptr %p, ptr %2, align 4
  %a = call i32 @change_words(i32 1, ptr %list)
  %b = call i32 (i32, ...) @keep_by_value(i32 %a, i32 %x, ptr byval([4 x i32]) %p)
  %c = call i32 (i32, ...) @keep_narrow(i32 %b, i32 %x, i8 1)
  %d = call i32 (i32, ...) @keep_visible(i32 %c, i32 %x)
  ret i32 %d
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn }
