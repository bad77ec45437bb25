target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; Function Attrs: nounwind willreturn memory(errnomem: write)
declare double @sqrt(double) #0

define double @change_loads_merged_later(ptr %p, ptr noalias %q, double %y, double %z) {
  br label %next

next:                                             ; preds = %0
  %a = load double, ptr %p
  store i8 0, ptr %q
  %1 = freeze double %a
  %aa = fmul double %1, %1
  %2 = freeze double %y
  %t = call double @llvm.fmuladd.f64(double %2, double %2, double %aa)
  %3 = freeze double %z
  %u = call double @llvm.fma.f64(double %3, double %3, double %t)
  %s = fadd double %u, 1.000000e+00
  %r = call double @llvm.sqrt.f64(double %s)
  ret double %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

attributes #0 = { nounwind willreturn memory(errnomem: write) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
