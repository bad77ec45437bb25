target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

define internal i32 @keep_other_va_list(i32 %n, ...) {
  %ap = alloca [4 x i64]
  call void @llvm.va_start.p0(ptr %ap)
  %x = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %x
}

define i32 @keep_caller(i32 %x) {
  %a = call i32 (i32, ...) @keep_other_va_list(i32 1, i32 %x)
  ret i32 %a
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn }
