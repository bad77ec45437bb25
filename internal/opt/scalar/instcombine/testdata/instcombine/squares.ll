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

define double @change_mean_square(double %x, i32 %n) {
  %q = fmul double %x, %x
  %count = uitofp i32 %n to double
  %s = fdiv double %q, %count
  %r = call double @sqrt(double %s)
  ret double %r
}

define double @keep_divided_by_a_root_of_zero(double %x, double %y, i1 %c) {
  %q = fmul double %x, %x
  %a = call double @llvm.fabs.f64(double %y)
  %z = select i1 %c, double %a, double -0.0
  %s = fdiv double %q, %z
  %r = call double @sqrt(double %s)
  ret double %r
}

define double @change_lanes(<2 x double> %v) {
  %q = fmul <2 x double> %v, %v
  %a = extractelement <2 x double> %q, i64 0
  %b = extractelement <2 x double> %q, i64 1
  %s = fadd double %a, %b
  %r = call double @sqrt(double %s)
  ret double %r
}

define double @change_weighted_and_reduced(<2 x double> %v) {
  %q = fmul <2 x double> %v, %v
  %w = fmul <2 x double> %q, <double 2.0, double 3.0>
  %s = call double @llvm.vector.reduce.fadd.v2f64(double 0.0, <2 x double> %w)
  %r = call double @sqrt(double %s)
  ret double %r
}

define double @change_tested(double %s) {
  %c = fcmp olt double %s, 0.0
  br i1 %c, label %miss, label %hit
hit:
  %r = call double @sqrt(double %s)
  ret double %r
miss:
  ret double 0.0
}

define double @keep_tested_the_other_way(double %s) {
  %c = fcmp ogt double %s, 0.0
  br i1 %c, label %miss, label %hit
hit:
  %r = call double @sqrt(double %s)
  ret double %r
miss:
  ret double 0.0
}
