target triple = "x86_64-pc-linux-gnu"

declare double @sqrt(double)

define double @change_length(ptr %p, double %y) {
  %x = load double, ptr %p
  %yy = fmul double %y, %y
  %sum = call double @llvm.fmuladd.f64(double %x, double %x, double %yy)
  %root = call double @sqrt(double %sum)
  ret double %root
}

define double @change_norm(ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi double [ 0.0, %entry ], [ %more, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %more = call double @llvm.fmuladd.f64(double %x, double %x, double %sum)
  %next = add i64 %i, 1
  %again = icmp slt i64 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  %root = call double @sqrt(double %more)
  ret double %root
}

define double @keep_a_product(double %x, double %y) {
  %yy = fmul double %y, %y
  %sum = call double @llvm.fmuladd.f64(double %x, double %y, double %yy)
  %root = call double @sqrt(double %sum)
  ret double %root
}

define double @keep_a_sum_with_anything(double %x, double %y) {
  %sum = call double @llvm.fmuladd.f64(double %x, double %x, double %y)
  %root = call double @sqrt(double %sum)
  ret double %root
}
