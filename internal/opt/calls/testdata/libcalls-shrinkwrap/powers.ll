target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

declare double @pow(double, double)

define double @change_square(double %x) {
  %r = call double @pow(double %x, double 2.0)
  ret double %r
}

define double @change_reciprocal(double noundef %x) {
  %r = call double @pow(double %x, double -1.0)
  ret double %r
}

define double @keep_cube(double %x) {
  %r = call double @pow(double %x, double 3.0)
  ret double %r
}

define void @change_unused_cube(double noundef %x) {
  %r = call double @pow(double %x, double 3.0)
  ret void
}

define double @keep_for_size(double %x) optsize {
  %r = call double @pow(double %x, double 2.0)
  ret double %r
}
