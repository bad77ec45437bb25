; passes: instcombine,gvn,instcombine
target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare double @sqrt(double) memory(errnomem: write) nounwind willreturn

; The root is too far from the product to be visited again for its sake.
define double @change_loads_merged_later(ptr %p, ptr noalias %q, double %y, double %z) {
  %a = load double, ptr %p
  br label %next
next:
  store i8 0, ptr %q
  %b = load double, ptr %p
  %aa = fmul double %a, %b
  %t = call double @llvm.fmuladd.f64(double %y, double %y, double %aa)
  %u = call double @llvm.fma.f64(double %z, double %z, double %t)
  %s = fadd double %u, 1.0
  %r = call double @sqrt(double %s)
  ret double %r
}
