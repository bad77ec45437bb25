target triple = "x86_64-linux-gnu"

define void @change_unused(double %x) {
  %r = call double @log(double %x)
  ret void
}

define double @keep_used(double %x) {
  %r = call double @log(double %x)
  ret double %r
}

declare double @log(double)
